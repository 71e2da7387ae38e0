CREATE SCHEMA "pos";
--> statement-breakpoint
CREATE TABLE "pos"."qrs" (
	"code" text PRIMARY KEY NOT NULL,
	"store_id" uuid NOT NULL,
	"amount_satang" bigint,
	"note" text DEFAULT '' NOT NULL,
	"expires_at" timestamp with time zone,
	"paid_at" timestamp with time zone,
	"deleted_at" timestamp with time zone,
	CONSTRAINT "bills_expire" CHECK ((amount_satang is null) = (expires_at is null))
);
--> statement-breakpoint
CREATE TABLE "pos"."sales" (
	"payment_id" text PRIMARY KEY NOT NULL,
	"store_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"member_id" text NOT NULL,
	"qr_code" text NOT NULL,
	"transaction_id" text NOT NULL,
	"source" text NOT NULL,
	"amount_satang" bigint NOT NULL,
	"fee_satang" bigint NOT NULL,
	"refunded_satang" bigint DEFAULT 0 NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"refundable_until" timestamp with time zone NOT NULL,
	CONSTRAINT "sale_numbers" UNIQUE("store_id","number")
);
--> statement-breakpoint
CREATE TABLE "pos"."stores" (
	"id" uuid PRIMARY KEY NOT NULL,
	"serial" bigint GENERATED ALWAYS AS IDENTITY (sequence name "pos"."stores_serial_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"owner_id" text NOT NULL,
	"name" text NOT NULL,
	"address" jsonb NOT NULL,
	"position" jsonb NOT NULL,
	"verified_position" jsonb,
	"photo_ids" jsonb NOT NULL,
	"hours" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"verification" text DEFAULT 'not_verified' NOT NULL,
	"rejection" text,
	"suspension" text,
	"daily_limit_satang" bigint,
	"revision" integer DEFAULT 0 NOT NULL,
	"changes" integer DEFAULT 0 NOT NULL,
	"sale_count" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"shut_at" timestamp with time zone,
	CONSTRAINT "stores_serial_unique" UNIQUE("serial")
);
--> statement-breakpoint
ALTER TABLE "pos"."qrs" ADD CONSTRAINT "qrs_store_id_stores_id_fk" FOREIGN KEY ("store_id") REFERENCES "pos"."stores"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."sales" ADD CONSTRAINT "sales_store_id_stores_id_fk" FOREIGN KEY ("store_id") REFERENCES "pos"."stores"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."sales" ADD CONSTRAINT "sales_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."sales" ADD CONSTRAINT "sales_qr_code_qrs_code_fk" FOREIGN KEY ("qr_code") REFERENCES "pos"."qrs"("code") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."stores" ADD CONSTRAINT "stores_owner_id_members_id_fk" FOREIGN KEY ("owner_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "qrs_store_id_expires_at_index" ON "pos"."qrs" USING btree ("store_id","expires_at");--> statement-breakpoint
CREATE UNIQUE INDEX "one_standing_qr" ON "pos"."qrs" USING btree ("store_id") WHERE amount_satang is null and deleted_at is null;--> statement-breakpoint
CREATE INDEX "sales_store_id_at_index" ON "pos"."sales" USING btree ("store_id","at");--> statement-breakpoint
CREATE INDEX "sales_member_id_index" ON "pos"."sales" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "stores_owner_id_index" ON "pos"."stores" USING btree ("owner_id");