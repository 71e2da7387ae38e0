CREATE SCHEMA "bills";
--> statement-breakpoint
CREATE TABLE "bills"."balance_checks" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"theirs_satang" bigint NOT NULL,
	"difference_satang" bigint NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "bills"."billers" (
	"id" text PRIMARY KEY NOT NULL,
	"product" jsonb NOT NULL,
	"listed" boolean NOT NULL,
	"refreshed_at" timestamp with time zone NOT NULL,
	"offered" boolean NOT NULL,
	"own_fee_satang" bigint,
	"printed_ids" text[] NOT NULL,
	"posts_in" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "bills"."orders" (
	"id" text PRIMARY KEY NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "bills"."orders_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" text NOT NULL,
	"payment_id" text NOT NULL,
	"kind" text NOT NULL,
	"biller_id" text NOT NULL,
	"account" text NOT NULL,
	"reference2" text NOT NULL,
	"reference3" text NOT NULL,
	"barcode" text,
	"amount_satang" bigint NOT NULL,
	"fee_satang" bigint NOT NULL,
	"cost_satang" bigint NOT NULL,
	"status" text NOT NULL,
	"failure" text,
	"sends" integer DEFAULT 0 NOT NULL,
	"refusals" integer DEFAULT 0 NOT NULL,
	"standing" text DEFAULT 'unsent' NOT NULL,
	"last_code" text,
	"supplier_id" text,
	"claimed_id" text,
	"receipt_no" text,
	"created_at" timestamp with time zone NOT NULL,
	"stuck_at" timestamp with time zone,
	"ended_at" timestamp with time zone,
	CONSTRAINT "orders_position_unique" UNIQUE("position"),
	CONSTRAINT "orders_paymentId_unique" UNIQUE("payment_id"),
	CONSTRAINT "orders_amounts" CHECK (amount_satang > 0 and fee_satang >= 0 and cost_satang >= 0)
);
--> statement-breakpoint
CREATE TABLE "bills"."prepaid_proofs" (
	"proof" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "bills"."saved_bills" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"member_id" text NOT NULL,
	"biller_id" text NOT NULL,
	"account" text NOT NULL,
	"reference2" text NOT NULL,
	"reference3" text NOT NULL,
	"name" text NOT NULL,
	"remind_day" integer,
	"remind_on" date,
	CONSTRAINT "saved_bills_once" UNIQUE("member_id","biller_id","account")
);
--> statement-breakpoint
ALTER TABLE "bills"."orders" ADD CONSTRAINT "orders_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bills"."orders" ADD CONSTRAINT "orders_biller_id_billers_id_fk" FOREIGN KEY ("biller_id") REFERENCES "bills"."billers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bills"."saved_bills" ADD CONSTRAINT "saved_bills_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bills"."saved_bills" ADD CONSTRAINT "saved_bills_biller_id_billers_id_fk" FOREIGN KEY ("biller_id") REFERENCES "bills"."billers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "orders_member_id_position_index" ON "bills"."orders" USING btree ("member_id","position");--> statement-breakpoint
CREATE INDEX "orders_account_biller_id_index" ON "bills"."orders" USING btree ("account","biller_id");--> statement-breakpoint
CREATE INDEX "orders_status_position_index" ON "bills"."orders" USING btree ("status","position");--> statement-breakpoint
CREATE INDEX "orders_created_at_index" ON "bills"."orders" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "saved_bills_remind_on_index" ON "bills"."saved_bills" USING btree ("remind_on");