-- Posts one journal: move i takes amounts[i] from account sources[i] to account targets[i].
-- A refusal is returned, not raised, so that it leaves the caller's transaction usable.
CREATE OR REPLACE FUNCTION ledger.post(
	p_reference text, p_reason text, p_source text, p_details jsonb, p_at timestamptz,
	sources bigint[], targets bigint[], amounts bigint[], reasons text[],
	despite_freeze boolean, p_reverses_id bigint,
	OUT journal_id bigint, OUT refusal text, OUT refused_account_id bigint
) LANGUAGE plpgsql
-- Left alone, PostgreSQL plans the statements with arrays again on every call.
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off
AS $$
DECLARE
	system_asset text;
	account record;
	-- The accounts, in id order. A system account has a null status, balance and held amount.
	ids bigint[] := '{}';
	assets text[];
	statuses text[];
	balances bigint[];
	helds bigint[];
	n int := 0;
	s int;
	t int;
	-- Two entries for each move.
	own bigint[];
	other bigint[];
	change bigint[];
	after bigint[];
	why text[];
BEGIN
	-- One move out of a system account, such as a top-up or a bonus, locks one row and can overdraw
	-- nothing, so one update does it. Whatever that does not take goes the long way, which says why.
	IF cardinality(amounts) = 1 THEN
		SELECT asset INTO system_asset FROM ledger.accounts WHERE id = sources[1] AND owner_id IS NULL;
		IF FOUND THEN
			UPDATE ledger.accounts SET balance = balance + amounts[1]
			WHERE id = targets[1] AND owner_id IS NOT NULL AND status <> 'closed'
				AND asset = system_asset AND amounts[1] > 0
			RETURNING sources || id, id || sources, -amounts[1] || amounts, ARRAY[NULL, balance], reasons || reasons
			INTO own, other, change, after, why;
		END IF;
	END IF;

	IF own IS NULL THEN
		-- Owned accounts are locked in id order, so that opposite transfers cannot deadlock.
		FOR account IN
			SELECT a.id, a.asset, owned.* FROM (
				SELECT id, asset FROM ledger.accounts WHERE id = ANY (sources || targets) ORDER BY id
			) a LEFT JOIN LATERAL (
				SELECT status, balance, held FROM ledger.accounts
				WHERE id = a.id AND owner_id IS NOT NULL LIMIT 1 FOR NO KEY UPDATE
			) owned ON true
		LOOP
			n := n + 1;
			ids[n] := account.id;
			assets[n] := account.asset;
			statuses[n] := account.status;
			balances[n] := account.balance;
			helds[n] := account.held;
		END LOOP;

		-- Moves apply in order, and none may overdraw an account on the way.
		FOR i IN 1 .. cardinality(amounts) LOOP
			-- A binary search, so that a journal of many moves takes no longer for each.
			s := width_bucket(sources[i], ids);
			t := width_bucket(targets[i], ids);
			IF (amounts[i] > 0 AND s <> t AND ids[s] = sources[i] AND ids[t] = targets[i]
				AND assets[s] = assets[t]) IS NOT TRUE THEN
				RAISE 'a move takes a positive amount between two accounts of one asset';
			END IF;
			balances[s] := balances[s] - amounts[i];
			balances[t] := balances[t] + amounts[i];

			refusal := CASE
				WHEN statuses[s] = 'closed' THEN 'closed'
				WHEN statuses[s] = 'frozen' AND NOT despite_freeze THEN 'frozen'
				WHEN balances[s] < helds[s] THEN 'insufficient'
			END;
			IF refusal IS NOT NULL THEN
				refused_account_id := ids[s];
				RETURN;
			ELSIF statuses[t] = 'closed' THEN
				refusal := 'closed';
				refused_account_id := ids[t];
				RETURN;
			END IF;

			own[2 * i - 1] := ids[s]; own[2 * i] := ids[t];
			other[2 * i - 1] := ids[t]; other[2 * i] := ids[s];
			change[2 * i - 1] := -amounts[i]; change[2 * i] := amounts[i];
			after[2 * i - 1] := balances[s]; after[2 * i] := balances[t];
			why[2 * i - 1] := reasons[i]; why[2 * i] := reasons[i];
		END LOOP;

		FOR i IN 1 .. n LOOP
			CONTINUE WHEN statuses[i] IS NULL;
			UPDATE ledger.accounts SET balance = balances[i] WHERE id = ids[i];
		END LOOP;
	END IF;

	INSERT INTO ledger.journals (reference, reason, source, details, reverses_id, at)
	VALUES (p_reference, p_reason, p_source, p_details, p_reverses_id, p_at)
	RETURNING id INTO journal_id;

	INSERT INTO ledger.entries (journal_id, account_id, other_account_id, amount, balance_after, reason, at)
	SELECT journal_id, unnest(own), unnest(other), unnest(change), unnest(after), unnest(why), p_at;
END $$;
