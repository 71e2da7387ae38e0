CREATE TABLE "staff"."spending" (
	"staff_id" uuid NOT NULL,
	"day" text NOT NULL,
	"satang" bigint NOT NULL,
	CONSTRAINT "spending_staff_id_day_pk" PRIMARY KEY("staff_id","day")
);
--> statement-breakpoint
ALTER TABLE "staff"."accounts" ADD COLUMN "approved_by" uuid;--> statement-breakpoint
ALTER TABLE "staff"."alerts" ADD COLUMN "recipient" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "staff"."approvals" ADD COLUMN "used_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "staff"."spending" ADD CONSTRAINT "spending_staff_id_accounts_id_fk" FOREIGN KEY ("staff_id") REFERENCES "staff"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
-- Until now one admin could make a login alone, so every admin is asked to look at those.
INSERT INTO staff.alerts (kind, subject, text, roles, recipient, raised_at)
SELECT 'staff.review-invitations', 'staff (for ' || admin.username || ')', jsonb_build_object(
	'th', 'บัญชีเจ้าหน้าที่เหล่านี้ได้รับเชิญโดยไม่มีผู้อนุมัติ กรุณาตรวจสอบที่หน้าเจ้าหน้าที่ว่าแต่ละบัญชีเป็นคนละคนกันจริง: ' || invited.list,
	'en', 'These staff were invited with no second admin. Check under Staff that each is a different person: ' || invited.list
), '[]', admin.id, now()
FROM staff.accounts admin, (
	SELECT string_agg(inviter.username || ' → ' || a.username, ', ' ORDER BY a.invited_at) AS list
	FROM staff.accounts a JOIN staff.accounts inviter ON inviter.id = a.invited_by
) invited
WHERE admin.roles ? 'admin' AND NOT admin.disabled AND invited.list IS NOT NULL;
