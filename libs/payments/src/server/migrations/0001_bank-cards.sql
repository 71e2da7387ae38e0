CREATE TABLE "payments"."bank_card_money" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "payments"."bank_card_money_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"account_id" bigint NOT NULL,
	"satang" bigint NOT NULL,
	"free_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payments"."chargebacks" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "payments"."chargebacks_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"payment_id" text NOT NULL,
	"member_id" text NOT NULL,
	"amount_satang" bigint NOT NULL,
	"owed_satang" bigint NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "chargebacks_paymentId_unique" UNIQUE("payment_id")
);
--> statement-breakpoint
ALTER TABLE "payments"."returns" ALTER COLUMN "charge_reference" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "payments"."payments" ADD COLUMN "bank_card_satang" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "payments"."payments" ADD COLUMN "bank_card_free_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "payments"."returns" ADD COLUMN "payment_id" text;--> statement-breakpoint
ALTER TABLE "payments"."chargebacks" ADD CONSTRAINT "chargebacks_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "payments"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments"."chargebacks" ADD CONSTRAINT "chargebacks_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "bank_card_money_account_id_free_at_index" ON "payments"."bank_card_money" USING btree ("account_id","free_at");--> statement-breakpoint
CREATE INDEX "chargebacks_member_id_index" ON "payments"."chargebacks" USING btree ("member_id") WHERE owed_satang > 0;--> statement-breakpoint
ALTER TABLE "payments"."returns" ADD CONSTRAINT "returns_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "payments"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "payments_incoming" ON "payments"."payments" USING btree ("payee_member_id") WHERE status = 'waiting';--> statement-breakpoint
ALTER TABLE "payments"."returns" ADD CONSTRAINT "returns_origin" CHECK ((charge_reference is null) <> (payment_id is null));