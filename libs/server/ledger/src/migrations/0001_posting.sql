-- Posts one journal: move i takes amounts[i] from account sources[i] to account targets[i].
-- A refusal is returned, not raised, so that it leaves the caller's transaction usable.
CREATE FUNCTION ledger.post(
	p_reference text, p_reason text, p_source text, p_details jsonb, p_at timestamptz,
	sources bigint[], targets bigint[], amounts bigint[], reasons text[],
	despite_freeze boolean, p_reverses_id bigint,
	OUT journal_id bigint, OUT refusal text, OUT refused_account_id bigint
) LANGUAGE plpgsql AS $$
DECLARE
	account record;
	change bigint;
	source_balance bigint;
	target_balance bigint;
BEGIN
	FOR i IN 1 .. cardinality(amounts) LOOP
		IF amounts[i] <= 0 OR sources[i] = targets[i] OR NOT EXISTS (
			SELECT FROM ledger.accounts s JOIN ledger.accounts t USING (asset)
			WHERE s.id = sources[i] AND t.id = targets[i]
		) THEN
			RAISE 'a move takes a positive amount between two accounts of one asset';
		END IF;
	END LOOP;

	-- Owned accounts are locked in id order, so that opposite transfers cannot deadlock.
	FOR account IN
		SELECT id, status, balance - held AS available FROM ledger.accounts
		WHERE id = ANY (sources || targets) AND owner_id IS NOT NULL
		ORDER BY id FOR NO KEY UPDATE
	LOOP
		-- Moves apply in order, and none may overdraw the account on the way.
		change := 0;
		FOR i IN 1 .. cardinality(amounts) LOOP
			IF targets[i] = account.id THEN change := change + amounts[i]; END IF;
			IF sources[i] = account.id THEN change := change - amounts[i]; END IF;
			refusal := CASE
				WHEN account.status = 'closed' THEN 'closed'
				WHEN account.status = 'frozen' AND sources[i] = account.id AND NOT despite_freeze THEN 'frozen'
				WHEN account.available + change < 0 THEN 'insufficient'
			END;
			IF refusal IS NOT NULL THEN
				refused_account_id := account.id;
				RETURN;
			END IF;
		END LOOP;
	END LOOP;

	INSERT INTO ledger.journals (reference, reason, source, details, reverses_id, at)
	VALUES (p_reference, p_reason, p_source, p_details, p_reverses_id, p_at)
	RETURNING id INTO journal_id;

	FOR i IN 1 .. cardinality(amounts) LOOP
		UPDATE ledger.accounts SET balance = balance - amounts[i]
		WHERE id = sources[i] AND owner_id IS NOT NULL RETURNING balance INTO source_balance;
		UPDATE ledger.accounts SET balance = balance + amounts[i]
		WHERE id = targets[i] AND owner_id IS NOT NULL RETURNING balance INTO target_balance;

		INSERT INTO ledger.entries (journal_id, account_id, other_account_id, amount, balance_after, reason, at)
		VALUES (journal_id, sources[i], targets[i], -amounts[i], source_balance, reasons[i], p_at),
			(journal_id, targets[i], sources[i], amounts[i], target_balance, reasons[i], p_at);
	END LOOP;
END $$;
--> statement-breakpoint
CREATE FUNCTION ledger.refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	RAISE 'ledger.% is append-only: post a reversal instead', TG_TABLE_NAME;
END $$;
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger.journals
FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger.entries
FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();
--> statement-breakpoint
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON ledger.accounts
FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();
