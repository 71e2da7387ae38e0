CREATE SCHEMA "ledger";
--> statement-breakpoint
CREATE TABLE "ledger"."accounts" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "ledger"."accounts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"asset" text NOT NULL,
	"owner_id" text,
	"name" text NOT NULL,
	"status" text DEFAULT 'open' NOT NULL,
	"balance" bigint DEFAULT 0 NOT NULL,
	"held" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "accounts_identity" UNIQUE NULLS NOT DISTINCT("owner_id","asset","name"),
	CONSTRAINT "accounts_never_overdrawn" CHECK (held >= 0 and balance >= held)
);
--> statement-breakpoint
CREATE TABLE "ledger"."entries" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "ledger"."entries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"journal_id" bigint NOT NULL,
	"account_id" bigint NOT NULL,
	"other_account_id" bigint NOT NULL,
	"amount" bigint NOT NULL,
	"balance_after" bigint,
	"reason" text NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ledger"."holds" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "ledger"."holds_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"reference" text NOT NULL,
	"account_id" bigint NOT NULL,
	"amount" bigint NOT NULL,
	"fee" bigint DEFAULT 0 NOT NULL,
	"kind" text DEFAULT 'spend' NOT NULL,
	"status" text NOT NULL,
	"reason" text NOT NULL,
	"source" text,
	"details" jsonb NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone,
	CONSTRAINT "holds_reference_unique" UNIQUE("reference"),
	CONSTRAINT "holds_positive" CHECK (amount > 0)
);
--> statement-breakpoint
CREATE TABLE "ledger"."journals" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "ledger"."journals_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"reference" text NOT NULL,
	"reason" text NOT NULL,
	"source" text,
	"details" jsonb NOT NULL,
	"reverses_id" bigint,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "journals_reference_unique" UNIQUE("reference"),
	CONSTRAINT "journals_reversed_once" UNIQUE("reverses_id")
);
--> statement-breakpoint
CREATE TABLE "ledger"."snapshots" (
	"account_id" bigint PRIMARY KEY NOT NULL,
	"through_entry_id" bigint NOT NULL,
	"balance" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "ledger"."entries" ADD CONSTRAINT "entries_journal_id_journals_id_fk" FOREIGN KEY ("journal_id") REFERENCES "ledger"."journals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger"."holds" ADD CONSTRAINT "holds_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "ledger"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger"."journals" ADD CONSTRAINT "journals_reverses_id_journals_id_fk" FOREIGN KEY ("reverses_id") REFERENCES "ledger"."journals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger"."snapshots" ADD CONSTRAINT "snapshots_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "ledger"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "entries_account_id_at_id_index" ON "ledger"."entries" USING btree ("account_id","at","id");--> statement-breakpoint
CREATE INDEX "entries_journal_id_index" ON "ledger"."entries" USING btree ("journal_id");--> statement-breakpoint
CREATE INDEX "holds_account_id_at_index" ON "ledger"."holds" USING btree ("account_id","at");--> statement-breakpoint
CREATE INDEX "holds_expires_at_index" ON "ledger"."holds" USING btree ("expires_at") WHERE status = 'reserved';