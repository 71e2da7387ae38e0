CREATE SCHEMA "payments";
--> statement-breakpoint
CREATE TABLE "payments"."charges" (
	"reference" text PRIMARY KEY NOT NULL,
	"payment_id" text NOT NULL,
	"source" text NOT NULL,
	"provider" text NOT NULL,
	"amount_satang" bigint NOT NULL,
	"points_hundredths" bigint NOT NULL,
	"instructions" jsonb,
	"created_at" timestamp with time zone NOT NULL,
	"inquire_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "payments"."exceptions" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "payments"."exceptions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"day" date NOT NULL,
	"book" jsonb NOT NULL,
	"reference" text NOT NULL,
	"kind" text NOT NULL,
	"ours_satang" bigint NOT NULL,
	"theirs_satang" bigint,
	"resolution" text,
	CONSTRAINT "exceptions_once" UNIQUE("day","reference","kind")
);
--> statement-breakpoint
CREATE TABLE "payments"."payments" (
	"id" text PRIMARY KEY NOT NULL,
	"seller" text NOT NULL,
	"seller_ref" text NOT NULL,
	"member_id" text NOT NULL,
	"description" jsonb NOT NULL,
	"amount_satang" bigint NOT NULL,
	"bonus_satang" bigint NOT NULL,
	"affiliate_code" text,
	"payee_member_id" text,
	"payee_name" jsonb,
	"fee_satang" bigint NOT NULL,
	"refund_days" bigint,
	"status" text NOT NULL,
	"source" text,
	"points_satang" bigint DEFAULT 0 NOT NULL,
	"points_hundredths" bigint DEFAULT 0 NOT NULL,
	"points_hold_id" bigint,
	"charge_reference" text,
	"transaction_id" text,
	"parties" jsonb,
	"refunded_satang" bigint DEFAULT 0 NOT NULL,
	"refunded_bonus_satang" bigint DEFAULT 0 NOT NULL,
	"opened_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"settled_at" timestamp with time zone,
	"refundable_until" timestamp with time zone,
	"final" boolean DEFAULT false NOT NULL,
	CONSTRAINT "payments_amounts" CHECK (amount_satang > 0 and refunded_satang between 0 and amount_satang)
);
--> statement-breakpoint
CREATE TABLE "payments"."receipts" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "payments"."receipts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"charge_reference" text NOT NULL,
	"provider" text NOT NULL,
	"provider_ref" text NOT NULL,
	"amount_satang" bigint NOT NULL,
	"outcome" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "receipts_once" UNIQUE("provider","provider_ref")
);
--> statement-breakpoint
CREATE TABLE "payments"."reconciliations" (
	"day" date PRIMARY KEY NOT NULL,
	"checked" bigint NOT NULL,
	"ours_satang" bigint NOT NULL,
	"theirs_satang" bigint NOT NULL,
	"owed_satang" bigint NOT NULL,
	"ran_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payments"."refunds" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "payments"."refunds_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"payment_id" text NOT NULL,
	"key" text NOT NULL,
	"amount_satang" bigint NOT NULL,
	"points_satang" bigint NOT NULL,
	"points_hundredths" bigint NOT NULL,
	"money_to" text,
	"transaction_id" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "refunds_once" UNIQUE("payment_id","key")
);
--> statement-breakpoint
CREATE TABLE "payments"."returns" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "payments"."returns_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"charge_reference" text NOT NULL,
	"amount_satang" bigint NOT NULL,
	"cause" text NOT NULL,
	"status" text NOT NULL,
	"proof" text,
	"created_at" timestamp with time zone NOT NULL,
	"changed_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payments"."slips" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "payments"."slips_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"payment_id" text NOT NULL,
	"file_id" text NOT NULL,
	"status" text NOT NULL,
	"sending_bank" text,
	"trans_ref" text,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "slips_fileId_unique" UNIQUE("file_id")
);
--> statement-breakpoint
ALTER TABLE "payments"."charges" ADD CONSTRAINT "charges_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "payments"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments"."payments" ADD CONSTRAINT "payments_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments"."payments" ADD CONSTRAINT "payments_payee_member_id_members_id_fk" FOREIGN KEY ("payee_member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments"."receipts" ADD CONSTRAINT "receipts_charge_reference_charges_reference_fk" FOREIGN KEY ("charge_reference") REFERENCES "payments"."charges"("reference") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments"."refunds" ADD CONSTRAINT "refunds_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "payments"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments"."returns" ADD CONSTRAINT "returns_charge_reference_charges_reference_fk" FOREIGN KEY ("charge_reference") REFERENCES "payments"."charges"("reference") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments"."slips" ADD CONSTRAINT "slips_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "payments"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "charges_payment_id_index" ON "payments"."charges" USING btree ("payment_id");--> statement-breakpoint
CREATE INDEX "charges_created_at_index" ON "payments"."charges" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "charges_inquire_at_index" ON "payments"."charges" USING btree ("inquire_at");--> statement-breakpoint
CREATE INDEX "payments_member_id_index" ON "payments"."payments" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "payments_opened_at_id_index" ON "payments"."payments" USING btree ("opened_at","id");--> statement-breakpoint
CREATE INDEX "payments_expires_at_index" ON "payments"."payments" USING btree ("expires_at") WHERE status = 'waiting';--> statement-breakpoint
CREATE INDEX "payments_refundable_until_index" ON "payments"."payments" USING btree ("refundable_until") WHERE not final;--> statement-breakpoint
CREATE INDEX "receipts_charge_reference_index" ON "payments"."receipts" USING btree ("charge_reference");--> statement-breakpoint
CREATE INDEX "receipts_at_index" ON "payments"."receipts" USING btree ("at");--> statement-breakpoint
CREATE INDEX "returns_status_index" ON "payments"."returns" USING btree ("status");--> statement-breakpoint
CREATE INDEX "returns_charge_reference_index" ON "payments"."returns" USING btree ("charge_reference");--> statement-breakpoint
CREATE UNIQUE INDEX "slips_sending_bank_trans_ref_index" ON "payments"."slips" USING btree ("sending_bank","trans_ref");--> statement-breakpoint
CREATE INDEX "slips_payment_id_index" ON "payments"."slips" USING btree ("payment_id");