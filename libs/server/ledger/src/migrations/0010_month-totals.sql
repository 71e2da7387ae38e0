CREATE TABLE "ledger"."month_totals" (
	"account_id" bigint NOT NULL,
	"month" text NOT NULL,
	"entries_in" bigint NOT NULL,
	"entries_out" bigint NOT NULL,
	"journals_in" bigint NOT NULL,
	"journals_out" bigint NOT NULL,
	CONSTRAINT "month_totals_account_id_month_pk" PRIMARY KEY("account_id","month")
);
--> statement-breakpoint
CREATE TABLE "ledger"."totalled_through" (
	"journal_id" bigint PRIMARY KEY NOT NULL
);
--> statement-breakpoint
INSERT INTO ledger.totalled_through VALUES (0);
