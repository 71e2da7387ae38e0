-- Or, after an upgrade, everyone's family would count as strangers.
INSERT INTO care.payees (member_id, payee_id, first_at)
SELECT payer.owner_id, payee.owner_id, min(e.at)
FROM ledger.entries_view e
JOIN ledger.accounts_view payer ON payer.id = e.account_id
JOIN ledger.accounts_view payee ON payee.id = e.other_account_id
WHERE e.amount < 0 AND payer.owner_id <> payee.owner_id
GROUP BY 1, 2;
