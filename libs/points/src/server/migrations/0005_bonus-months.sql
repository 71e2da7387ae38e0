CREATE TABLE "points"."bonus_months" (
	"member_id" text NOT NULL,
	"plan" text NOT NULL,
	"month" text NOT NULL,
	"amount" bigint NOT NULL,
	"on_hold" bigint NOT NULL,
	CONSTRAINT "bonus_months_member_id_plan_month_pk" PRIMARY KEY("member_id","plan","month")
);
--> statement-breakpoint
ALTER TABLE "points"."bonus_months" ADD CONSTRAINT "bonus_months_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
-- A bonus is never deleted, and keeps its member, plan and time.
CREATE FUNCTION points.add_to_bonus_month() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	INSERT INTO points.bonus_months AS kept (member_id, plan, month, amount, on_hold)
	VALUES (
		NEW.member_id, NEW.plan, to_char(NEW.at AT TIME ZONE 'Asia/Bangkok', 'YYYY-MM'),
		NEW.amount - coalesce(OLD.amount, 0),
		CASE WHEN NEW.hold_id IS NULL THEN 0 ELSE NEW.amount END
			- CASE WHEN OLD.hold_id IS NULL THEN 0 ELSE OLD.amount END
	)
	ON CONFLICT (member_id, plan, month) DO UPDATE
	SET amount = kept.amount + excluded.amount, on_hold = kept.on_hold + excluded.on_hold;
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER add_to_month AFTER INSERT OR UPDATE OF amount, hold_id ON points.bonuses
FOR EACH ROW EXECUTE FUNCTION points.add_to_bonus_month();--> statement-breakpoint
INSERT INTO points.bonus_months (member_id, plan, month, amount, on_hold)
SELECT member_id, plan, to_char(at AT TIME ZONE 'Asia/Bangkok', 'YYYY-MM'), sum(amount),
	sum(CASE WHEN hold_id IS NULL THEN 0 ELSE amount END)
FROM points.bonuses GROUP BY 1, 2, 3;
