CREATE SCHEMA "wallet";
--> statement-breakpoint
CREATE TABLE "wallet"."cards" (
	"member_id" text PRIMARY KEY NOT NULL,
	"card_no" text NOT NULL,
	"account_id" bigint NOT NULL,
	"opened_at" timestamp with time zone NOT NULL,
	CONSTRAINT "cards_cardNo_unique" UNIQUE("card_no"),
	CONSTRAINT "cards_accountId_unique" UNIQUE("account_id")
);
--> statement-breakpoint
ALTER TABLE "wallet"."cards" ADD CONSTRAINT "cards_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wallet"."cards" ADD CONSTRAINT "cards_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "ledger"."accounts"("id") ON DELETE no action ON UPDATE no action;