CREATE TABLE "pos"."api_keys" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "pos"."api_keys_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"store_id" uuid NOT NULL,
	"name" text NOT NULL,
	"hash" text NOT NULL,
	"ending" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"revoked_at" timestamp with time zone,
	CONSTRAINT "api_keys_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "pos"."awards" (
	"id" text PRIMARY KEY NOT NULL,
	"serial" bigint GENERATED ALWAYS AS IDENTITY (sequence name "pos"."awards_serial_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"store_id" uuid NOT NULL,
	"shift_id" bigint,
	"key_id" bigint,
	"receipt" text NOT NULL,
	"amount_satang" bigint NOT NULL,
	"points_hundredths" bigint NOT NULL,
	"cost_satang" bigint NOT NULL,
	"status" text NOT NULL,
	"member_id" text,
	"mobile_hash" text,
	"hold_id" bigint,
	"journal_id" bigint,
	"at" timestamp with time zone NOT NULL,
	"claim_until" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "pos"."charges" (
	"id" text PRIMARY KEY NOT NULL,
	"serial" bigint GENERATED ALWAYS AS IDENTITY (sequence name "pos"."charges_serial_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"store_id" uuid NOT NULL,
	"key_id" bigint NOT NULL,
	"qr_code" text NOT NULL,
	"reference" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"lapses_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "pos"."events" (
	"id" text PRIMARY KEY NOT NULL,
	"serial" bigint GENERATED ALWAYS AS IDENTITY (sequence name "pos"."events_serial_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"store_id" uuid NOT NULL,
	"charge_id" text NOT NULL,
	"type" text NOT NULL,
	"body" text NOT NULL,
	"delivered" boolean DEFAULT false NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"last_answer" text,
	"next_attempt_at" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "pos"."refunds" (
	"transaction_id" text PRIMARY KEY NOT NULL,
	"store_id" uuid NOT NULL,
	"shift_id" bigint,
	"key_id" bigint,
	"source" text NOT NULL,
	"amount_satang" bigint NOT NULL,
	"fee_satang" bigint NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "pos"."shifts" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "pos"."shifts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"store_id" uuid NOT NULL,
	"member_id" text NOT NULL,
	"rewards_burnt" integer DEFAULT 0 NOT NULL,
	"opened_at" timestamp with time zone NOT NULL,
	"closed_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "pos"."staff" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "pos"."staff_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"store_id" uuid NOT NULL,
	"member_id" text NOT NULL,
	"role" text NOT NULL,
	"accepted" boolean DEFAULT false NOT NULL,
	CONSTRAINT "one_post" UNIQUE("store_id","member_id")
);
--> statement-breakpoint
CREATE TABLE "pos"."sweeps" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "pos"."sweeps_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"store_id" uuid NOT NULL,
	"journal_id" bigint NOT NULL,
	"transaction_id" text NOT NULL,
	"swept_satang" bigint NOT NULL,
	"left_satang" bigint NOT NULL,
	"payout" jsonb,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "pos"."qrs" ADD COLUMN "shift_id" bigint;--> statement-breakpoint
ALTER TABLE "pos"."qrs" ADD COLUMN "charge_id" text;--> statement-breakpoint
ALTER TABLE "pos"."qrs" ADD COLUMN "online" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "pos"."sales" ADD COLUMN "shift_id" bigint;--> statement-breakpoint
ALTER TABLE "pos"."stores" ADD COLUMN "listed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "pos"."stores" ADD COLUMN "balance_account_id" bigint;--> statement-breakpoint
ALTER TABLE "pos"."stores" ADD COLUMN "sweep_account_id" text;--> statement-breakpoint
ALTER TABLE "pos"."stores" ADD COLUMN "keep_satang" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "pos"."stores" ADD COLUMN "swept_on" date;--> statement-breakpoint
ALTER TABLE "pos"."stores" ADD COLUMN "sweep_failed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "pos"."stores" ADD COLUMN "fund_account_id" bigint;--> statement-breakpoint
ALTER TABLE "pos"."stores" ADD COLUMN "award_basis_points" integer;--> statement-breakpoint
ALTER TABLE "pos"."stores" ADD COLUMN "online_sales" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "pos"."stores" ADD COLUMN "return_url" text;--> statement-breakpoint
ALTER TABLE "pos"."stores" ADD COLUMN "webhook_url" text;--> statement-breakpoint
ALTER TABLE "pos"."stores" ADD COLUMN "sealed_webhook_secret" text;--> statement-breakpoint
ALTER TABLE "pos"."api_keys" ADD CONSTRAINT "api_keys_store_id_stores_id_fk" FOREIGN KEY ("store_id") REFERENCES "pos"."stores"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."awards" ADD CONSTRAINT "awards_store_id_stores_id_fk" FOREIGN KEY ("store_id") REFERENCES "pos"."stores"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."awards" ADD CONSTRAINT "awards_shift_id_shifts_id_fk" FOREIGN KEY ("shift_id") REFERENCES "pos"."shifts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."awards" ADD CONSTRAINT "awards_key_id_api_keys_id_fk" FOREIGN KEY ("key_id") REFERENCES "pos"."api_keys"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."awards" ADD CONSTRAINT "awards_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."charges" ADD CONSTRAINT "charges_store_id_stores_id_fk" FOREIGN KEY ("store_id") REFERENCES "pos"."stores"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."charges" ADD CONSTRAINT "charges_key_id_api_keys_id_fk" FOREIGN KEY ("key_id") REFERENCES "pos"."api_keys"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."charges" ADD CONSTRAINT "charges_qr_code_qrs_code_fk" FOREIGN KEY ("qr_code") REFERENCES "pos"."qrs"("code") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."events" ADD CONSTRAINT "events_store_id_stores_id_fk" FOREIGN KEY ("store_id") REFERENCES "pos"."stores"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."events" ADD CONSTRAINT "events_charge_id_charges_id_fk" FOREIGN KEY ("charge_id") REFERENCES "pos"."charges"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."refunds" ADD CONSTRAINT "refunds_store_id_stores_id_fk" FOREIGN KEY ("store_id") REFERENCES "pos"."stores"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."refunds" ADD CONSTRAINT "refunds_shift_id_shifts_id_fk" FOREIGN KEY ("shift_id") REFERENCES "pos"."shifts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."refunds" ADD CONSTRAINT "refunds_key_id_api_keys_id_fk" FOREIGN KEY ("key_id") REFERENCES "pos"."api_keys"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."shifts" ADD CONSTRAINT "shifts_store_id_stores_id_fk" FOREIGN KEY ("store_id") REFERENCES "pos"."stores"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."shifts" ADD CONSTRAINT "shifts_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."staff" ADD CONSTRAINT "staff_store_id_stores_id_fk" FOREIGN KEY ("store_id") REFERENCES "pos"."stores"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."staff" ADD CONSTRAINT "staff_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."sweeps" ADD CONSTRAINT "sweeps_store_id_stores_id_fk" FOREIGN KEY ("store_id") REFERENCES "pos"."stores"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "api_keys_store_id_index" ON "pos"."api_keys" USING btree ("store_id");--> statement-breakpoint
CREATE UNIQUE INDEX "one_award_a_receipt" ON "pos"."awards" USING btree ("store_id","receipt") WHERE status <> 'voided';--> statement-breakpoint
CREATE INDEX "awards_store_id_serial_index" ON "pos"."awards" USING btree ("store_id","serial");--> statement-breakpoint
CREATE INDEX "awards_store_id_at_index" ON "pos"."awards" USING btree ("store_id","at");--> statement-breakpoint
CREATE INDEX "awards_shift_id_index" ON "pos"."awards" USING btree ("shift_id");--> statement-breakpoint
CREATE INDEX "awards_member_id_store_id_index" ON "pos"."awards" USING btree ("member_id","store_id");--> statement-breakpoint
CREATE INDEX "awards_mobile_hash_index" ON "pos"."awards" USING btree ("mobile_hash") WHERE mobile_hash is not null;--> statement-breakpoint
CREATE INDEX "awards_claim_until_index" ON "pos"."awards" USING btree ("claim_until") WHERE status = 'unclaimed';--> statement-breakpoint
CREATE INDEX "charges_store_id_serial_index" ON "pos"."charges" USING btree ("store_id","serial");--> statement-breakpoint
CREATE INDEX "charges_store_id_reference_index" ON "pos"."charges" USING btree ("store_id","reference");--> statement-breakpoint
CREATE INDEX "charges_lapses_at_index" ON "pos"."charges" USING btree ("lapses_at") WHERE lapses_at is not null;--> statement-breakpoint
CREATE INDEX "events_store_id_serial_index" ON "pos"."events" USING btree ("store_id","serial");--> statement-breakpoint
CREATE INDEX "events_created_at_index" ON "pos"."events" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "events_next_attempt_at_index" ON "pos"."events" USING btree ("next_attempt_at") WHERE next_attempt_at is not null;--> statement-breakpoint
CREATE INDEX "refunds_store_id_at_index" ON "pos"."refunds" USING btree ("store_id","at");--> statement-breakpoint
CREATE INDEX "refunds_shift_id_index" ON "pos"."refunds" USING btree ("shift_id");--> statement-breakpoint
CREATE INDEX "shifts_store_id_id_index" ON "pos"."shifts" USING btree ("store_id","id");--> statement-breakpoint
CREATE INDEX "shifts_member_id_index" ON "pos"."shifts" USING btree ("member_id");--> statement-breakpoint
CREATE UNIQUE INDEX "one_open_shift" ON "pos"."shifts" USING btree ("member_id") WHERE closed_at is null;--> statement-breakpoint
CREATE INDEX "staff_member_id_index" ON "pos"."staff" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "sweeps_store_id_id_index" ON "pos"."sweeps" USING btree ("store_id","id");--> statement-breakpoint
ALTER TABLE "pos"."qrs" ADD CONSTRAINT "qrs_shift_id_shifts_id_fk" FOREIGN KEY ("shift_id") REFERENCES "pos"."shifts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos"."sales" ADD CONSTRAINT "sales_shift_id_shifts_id_fk" FOREIGN KEY ("shift_id") REFERENCES "pos"."shifts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "sales_qr_code_index" ON "pos"."sales" USING btree ("qr_code");--> statement-breakpoint
CREATE INDEX "sales_shift_id_index" ON "pos"."sales" USING btree ("shift_id") WHERE shift_id is not null;--> statement-breakpoint
CREATE INDEX "stores_listed" ON "pos"."stores" USING btree ("serial") WHERE listed and verification = 'verified' and shut_at is null and suspension is null;--> statement-breakpoint
CREATE INDEX "stores_nearby" ON "pos"."stores" USING gist (point(("position"->>'longitude')::float8 * 0.97, ("position"->>'latitude')::float8)) WHERE listed and verification = 'verified' and shut_at is null and suspension is null;--> statement-breakpoint
CREATE INDEX "stores_words" ON "pos"."stores" USING gin (http.search_terms((name || ' ' || (address->>'subdistrict') || ' ' || (address->>'district') || ' ' || (address->>'province')))) WITH (gin_pending_list_limit=256);