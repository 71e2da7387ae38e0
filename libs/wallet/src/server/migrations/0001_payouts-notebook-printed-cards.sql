CREATE TABLE "wallet"."card_batches" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "wallet"."card_batches_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"label" text NOT NULL,
	"cancelled" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "wallet"."payout_accounts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "wallet"."payout_accounts_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" text NOT NULL,
	"beneficiary" text NOT NULL,
	"revision" integer DEFAULT 1 NOT NULL,
	"status" text NOT NULL,
	"reason" text,
	"chosen" boolean DEFAULT false NOT NULL,
	"saved_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "wallet"."payouts" (
	"id" text PRIMARY KEY NOT NULL,
	"request_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"member_id" text NOT NULL,
	"hold_id" bigint NOT NULL,
	"journal_id" bigint,
	"amount" bigint NOT NULL,
	"fee" bigint NOT NULL,
	"closing" boolean NOT NULL,
	"beneficiary" text NOT NULL,
	"status" text DEFAULT 'pending' NOT NULL,
	"sends" integer DEFAULT 0 NOT NULL,
	"last_answer" text,
	"bank_reference" text,
	"created_at" timestamp with time zone NOT NULL,
	"stuck_at" timestamp with time zone,
	"ended_at" timestamp with time zone,
	CONSTRAINT "payouts_request" UNIQUE("request_id"),
	CONSTRAINT "payouts_hold" UNIQUE("hold_id")
);
--> statement-breakpoint
CREATE TABLE "wallet"."printed_cards" (
	"card_no" text PRIMARY KEY NOT NULL,
	"batch_id" integer NOT NULL,
	"member_id" text,
	"replaced_card_no" text,
	"linked_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "wallet"."saved_receivers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"member_id" text NOT NULL,
	"receiver_id" text NOT NULL,
	"nickname" text NOT NULL,
	CONSTRAINT "saved_receivers_once" UNIQUE("member_id","receiver_id")
);
--> statement-breakpoint
ALTER TABLE "wallet"."cards" ADD COLUMN "pin_set_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "wallet"."payout_accounts" ADD CONSTRAINT "payout_accounts_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wallet"."payouts" ADD CONSTRAINT "payouts_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wallet"."payouts" ADD CONSTRAINT "payouts_hold_id_holds_id_fk" FOREIGN KEY ("hold_id") REFERENCES "ledger"."holds"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wallet"."payouts" ADD CONSTRAINT "payouts_journal_id_journals_id_fk" FOREIGN KEY ("journal_id") REFERENCES "ledger"."journals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wallet"."printed_cards" ADD CONSTRAINT "printed_cards_batch_id_card_batches_id_fk" FOREIGN KEY ("batch_id") REFERENCES "wallet"."card_batches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wallet"."printed_cards" ADD CONSTRAINT "printed_cards_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wallet"."saved_receivers" ADD CONSTRAINT "saved_receivers_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wallet"."saved_receivers" ADD CONSTRAINT "saved_receivers_receiver_id_members_id_fk" FOREIGN KEY ("receiver_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "payout_accounts_member_id_index" ON "wallet"."payout_accounts" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "payout_accounts_status_position_index" ON "wallet"."payout_accounts" USING btree ("status","position");--> statement-breakpoint
CREATE INDEX "payouts_member_id_index" ON "wallet"."payouts" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "payouts_created_at_index" ON "wallet"."payouts" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "payouts_pending" ON "wallet"."payouts" USING btree ("created_at") WHERE status = 'pending';--> statement-breakpoint
CREATE INDEX "printed_cards_batch_id_index" ON "wallet"."printed_cards" USING btree ("batch_id");--> statement-breakpoint
CREATE INDEX "printed_cards_member_id_index" ON "wallet"."printed_cards" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "saved_receivers_receiver_id_index" ON "wallet"."saved_receivers" USING btree ("receiver_id");