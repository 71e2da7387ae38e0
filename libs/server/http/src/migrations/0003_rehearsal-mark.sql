-- Test money must never turn into real money, nor real money into test money.
CREATE FUNCTION http.guard_rehearsal_mark() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'INSERT' AND to_regnamespace('ledger') IS NULL THEN
    RETURN NEW;
  END IF;
  RAISE EXCEPTION 'Whether a database is a rehearsal is settled when it is made';
END $$;
--> statement-breakpoint
CREATE TRIGGER marked_when_made BEFORE INSERT OR UPDATE ON http.marks
  FOR EACH ROW WHEN (NEW.name = 'rehearsal') EXECUTE FUNCTION http.guard_rehearsal_mark();
--> statement-breakpoint
CREATE TRIGGER never_unmarked BEFORE UPDATE OR DELETE ON http.marks
  FOR EACH ROW WHEN (OLD.name = 'rehearsal') EXECUTE FUNCTION http.guard_rehearsal_mark();
--> statement-breakpoint
CREATE TRIGGER never_emptied BEFORE TRUNCATE ON http.marks
  FOR EACH STATEMENT EXECUTE FUNCTION http.guard_rehearsal_mark();
