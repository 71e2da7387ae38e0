CREATE TABLE "payments"."promo_lots" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "payments"."promo_lots_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"account_id" bigint NOT NULL,
	"hundredths" bigint NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"reminded" boolean DEFAULT false NOT NULL,
	CONSTRAINT "promo_lots_not_negative" CHECK (hundredths >= 0)
);
--> statement-breakpoint
CREATE TABLE "payments"."promo_spends" (
	"payment_id" text NOT NULL,
	"lot_id" bigint NOT NULL,
	"hundredths" bigint NOT NULL,
	CONSTRAINT "promo_spends_payment_id_lot_id_pk" PRIMARY KEY("payment_id","lot_id"),
	CONSTRAINT "promo_spends_not_negative" CHECK (hundredths >= 0)
);
--> statement-breakpoint
DROP VIEW "payments"."payments_view";--> statement-breakpoint
ALTER TABLE "payments"."payments" ADD COLUMN "promo_hundredths" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "payments"."payments" ADD COLUMN "promo_hold_id" bigint;--> statement-breakpoint
ALTER TABLE "payments"."payments" ADD COLUMN "takings_hold_id" bigint;--> statement-breakpoint
ALTER TABLE "payments"."payments" ADD COLUMN "subsidy_satang" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "payments"."promo_spends" ADD CONSTRAINT "promo_spends_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "payments"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments"."promo_spends" ADD CONSTRAINT "promo_spends_lot_id_promo_lots_id_fk" FOREIGN KEY ("lot_id") REFERENCES "payments"."promo_lots"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "promo_lots_left" ON "payments"."promo_lots" USING btree ("account_id","expires_at") WHERE hundredths > 0;--> statement-breakpoint
CREATE INDEX "promo_lots_expiring" ON "payments"."promo_lots" USING btree ("expires_at") WHERE hundredths > 0;--> statement-breakpoint
CREATE INDEX "promo_lots_unreminded" ON "payments"."promo_lots" USING btree ("expires_at") WHERE hundredths > 0 and not reminded;--> statement-breakpoint
CREATE VIEW "payments"."payments_view" AS (select "payments"."payments"."id", "payments"."payments"."seller", "payments"."payments"."seller_ref", "payments"."payments"."status", "payments"."payments"."amount_satang", "payments"."payments"."fee_satang", "payments"."payments"."refunded_satang", "payments"."payments"."member_id", "payments"."payments"."source", "payments"."payments"."points_hundredths", "payments"."payments"."opened_at", "payments"."payments"."promo_hundredths", "payments"."payments"."subsidy_satang", "payments"."payments"."points_satang", "payments"."payments"."bonus_satang", "payments"."payments"."refunded_bonus_satang", "payments"."payments"."payee_member_id", "payments"."payments"."settled_at", "payments"."payments"."final" from "payments"."payments" cross join (select) as read_only);