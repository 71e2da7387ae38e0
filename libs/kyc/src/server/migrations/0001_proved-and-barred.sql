-- An approval fixes the name for good, even where the member has since lost their verification.
UPDATE member.members m SET identity_proved_at = approved.at
FROM (SELECT member_id, max(at) AS at FROM kyc.decisions WHERE status = 'success' GROUP BY member_id) approved
WHERE m.id = approved.member_id;--> statement-breakpoint
-- A termination stops outflow until the next approval.
UPDATE member.members m SET outflow_blocks = '["identity"]'
FROM (
	SELECT DISTINCT ON (member_id) member_id, status FROM kyc.decisions
	WHERE status IN ('success', 'terminate') ORDER BY member_id, id DESC
) latest
WHERE m.id = latest.member_id AND latest.status = 'terminate';
