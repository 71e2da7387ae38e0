INSERT INTO ledger.undoings (journal_id, undone_id)
SELECT id, reverses_id FROM ledger.journals WHERE reverses_id IS NOT NULL;
--> statement-breakpoint
-- These share a source with what they undo, and take from an account that it paid into.
-- A payment that came twice and went back does not, and undoes nothing.
INSERT INTO ledger.undoings (journal_id, undone_id)
SELECT later.id, min(earlier.id)
FROM ledger.journals later
JOIN ledger.journals earlier
  ON earlier.source = later.source AND earlier.id < later.id AND earlier.reason <> later.reason
JOIN ledger.entries taken ON taken.journal_id = later.id AND taken.amount < 0
JOIN ledger.entries paid
  ON paid.journal_id = earlier.id AND paid.amount > 0 AND paid.account_id = taken.account_id
WHERE later.reason IN ('refund', 'bonus_taken_back') AND later.reverses_id IS NULL
GROUP BY later.id;
