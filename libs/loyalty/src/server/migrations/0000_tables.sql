CREATE SCHEMA "loyalty";
--> statement-breakpoint
CREATE TABLE "loyalty"."audiences" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "loyalty"."audiences_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"filter" jsonb,
	"fingerprint" text,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "audiences_fingerprint_unique" UNIQUE("fingerprint")
);
--> statement-breakpoint
CREATE TABLE "loyalty"."awards" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "loyalty"."awards_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"campaign_id" bigint,
	"member_id" text NOT NULL,
	"occasion" text NOT NULL,
	"payment_id" text,
	"on_satang" bigint NOT NULL,
	"full_hundredths" bigint NOT NULL,
	"hundredths" bigint NOT NULL,
	"cost_satang" bigint NOT NULL,
	"code_id" bigint,
	"status" text NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "loyalty"."campaigns" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "loyalty"."campaigns_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"name" jsonb NOT NULL,
	"details" jsonb NOT NULL,
	"trigger" text NOT NULL,
	"every_nth" integer,
	"first_day" date NOT NULL,
	"last_day" date NOT NULL,
	"weekdays" jsonb NOT NULL,
	"from_time" text NOT NULL,
	"until_time" text NOT NULL,
	"audience_id" bigint,
	"store_ids" jsonb NOT NULL,
	"category_ids" jsonb NOT NULL,
	"min_satang" bigint NOT NULL,
	"prize" text NOT NULL,
	"points_hundredths" bigint,
	"multiplier" integer,
	"coupon_id" bigint,
	"cap_satang" bigint NOT NULL,
	"budget_satang" bigint NOT NULL,
	"holds_out" boolean NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"holdout_basis_points" integer DEFAULT 0 NOT NULL,
	"starts_at" timestamp with time zone,
	"ends_at" timestamp with time zone,
	"spent_satang" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "campaigns_within_budget" CHECK (spent_satang between 0 and budget_satang)
);
--> statement-breakpoint
CREATE TABLE "loyalty"."codes" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "loyalty"."codes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"code" text NOT NULL,
	"coupon_id" bigint NOT NULL,
	"member_id" text,
	"last_day" date,
	"made_at" timestamp with time zone NOT NULL,
	CONSTRAINT "codes_code_unique" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "loyalty"."coupons" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "loyalty"."coupons_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"name" jsonb NOT NULL,
	"kind" text NOT NULL,
	"value_satang" bigint NOT NULL,
	"percent" integer,
	"min_satang" bigint NOT NULL,
	"place" text NOT NULL,
	"store_ids" jsonb NOT NULL,
	"first_day" date NOT NULL,
	"last_day" date,
	"valid_days" integer NOT NULL,
	"per_person" integer NOT NULL,
	"public_code" text,
	"public_look_up" text,
	"listed" boolean DEFAULT false NOT NULL,
	"max_uses" integer DEFAULT 0 NOT NULL,
	"public_uses" integer DEFAULT 0 NOT NULL,
	"stopped" boolean DEFAULT false NOT NULL,
	CONSTRAINT "coupons_publicLookUp_unique" UNIQUE("public_look_up"),
	CONSTRAINT "coupons_within_uses" CHECK (public_uses between 0 and max_uses)
);
--> statement-breakpoint
CREATE TABLE "loyalty"."entrants" (
	"campaign_id" bigint NOT NULL,
	"member_id" text NOT NULL,
	"held_out" boolean NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "entrants_campaign_id_member_id_pk" PRIMARY KEY("campaign_id","member_id")
);
--> statement-breakpoint
CREATE TABLE "loyalty"."list_members" (
	"audience_id" bigint NOT NULL,
	"member_id" text NOT NULL,
	CONSTRAINT "list_members_audience_id_member_id_pk" PRIMARY KEY("audience_id","member_id")
);
--> statement-breakpoint
CREATE TABLE "loyalty"."redemptions" (
	"payment_id" text PRIMARY KEY NOT NULL,
	"reward_id" bigint NOT NULL,
	"member_id" text NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "loyalty"."rewards" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "loyalty"."rewards_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"name" jsonb NOT NULL,
	"details" jsonb NOT NULL,
	"file_id" text,
	"price_hundredths" bigint NOT NULL,
	"min_level" integer NOT NULL,
	"per_person" integer NOT NULL,
	"coupon_id" bigint,
	"credit_hundredths" bigint,
	"stock" bigint DEFAULT 0 NOT NULL,
	"redeemed" bigint DEFAULT 0 NOT NULL,
	"listed" boolean DEFAULT false NOT NULL,
	CONSTRAINT "rewards_within_stock" CHECK (redeemed between 0 and stock)
);
--> statement-breakpoint
CREATE TABLE "loyalty"."saved_coupons" (
	"member_id" text NOT NULL,
	"coupon_id" bigint NOT NULL,
	CONSTRAINT "saved_coupons_member_id_coupon_id_pk" PRIMARY KEY("member_id","coupon_id")
);
--> statement-breakpoint
CREATE TABLE "loyalty"."stamps" (
	"payment_id" text NOT NULL,
	"campaign_id" bigint NOT NULL,
	"member_id" text NOT NULL,
	CONSTRAINT "stamps_payment_id_campaign_id_pk" PRIMARY KEY("payment_id","campaign_id")
);
--> statement-breakpoint
CREATE TABLE "loyalty"."standings" (
	"member_id" text PRIMARY KEY NOT NULL,
	"level" integer NOT NULL,
	"review_at" timestamp with time zone NOT NULL,
	"warned" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "loyalty"."uses" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "loyalty"."uses_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"coupon_id" bigint NOT NULL,
	"code_id" bigint,
	"limited" boolean NOT NULL,
	"member_id" text NOT NULL,
	"payment_id" text,
	"store_id" text,
	"saving_satang" bigint NOT NULL,
	"freed" boolean DEFAULT false NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "uses_paymentId_unique" UNIQUE("payment_id")
);
--> statement-breakpoint
ALTER TABLE "loyalty"."awards" ADD CONSTRAINT "awards_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "loyalty"."campaigns"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."awards" ADD CONSTRAINT "awards_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."awards" ADD CONSTRAINT "awards_code_id_codes_id_fk" FOREIGN KEY ("code_id") REFERENCES "loyalty"."codes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."campaigns" ADD CONSTRAINT "campaigns_audience_id_audiences_id_fk" FOREIGN KEY ("audience_id") REFERENCES "loyalty"."audiences"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."campaigns" ADD CONSTRAINT "campaigns_coupon_id_coupons_id_fk" FOREIGN KEY ("coupon_id") REFERENCES "loyalty"."coupons"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."codes" ADD CONSTRAINT "codes_coupon_id_coupons_id_fk" FOREIGN KEY ("coupon_id") REFERENCES "loyalty"."coupons"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."codes" ADD CONSTRAINT "codes_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."entrants" ADD CONSTRAINT "entrants_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "loyalty"."campaigns"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."entrants" ADD CONSTRAINT "entrants_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."list_members" ADD CONSTRAINT "list_members_audience_id_audiences_id_fk" FOREIGN KEY ("audience_id") REFERENCES "loyalty"."audiences"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."list_members" ADD CONSTRAINT "list_members_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."redemptions" ADD CONSTRAINT "redemptions_reward_id_rewards_id_fk" FOREIGN KEY ("reward_id") REFERENCES "loyalty"."rewards"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."redemptions" ADD CONSTRAINT "redemptions_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."rewards" ADD CONSTRAINT "rewards_coupon_id_coupons_id_fk" FOREIGN KEY ("coupon_id") REFERENCES "loyalty"."coupons"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."saved_coupons" ADD CONSTRAINT "saved_coupons_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."saved_coupons" ADD CONSTRAINT "saved_coupons_coupon_id_coupons_id_fk" FOREIGN KEY ("coupon_id") REFERENCES "loyalty"."coupons"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."stamps" ADD CONSTRAINT "stamps_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "loyalty"."campaigns"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."stamps" ADD CONSTRAINT "stamps_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."standings" ADD CONSTRAINT "standings_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."uses" ADD CONSTRAINT "uses_coupon_id_coupons_id_fk" FOREIGN KEY ("coupon_id") REFERENCES "loyalty"."coupons"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."uses" ADD CONSTRAINT "uses_code_id_codes_id_fk" FOREIGN KEY ("code_id") REFERENCES "loyalty"."codes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."uses" ADD CONSTRAINT "uses_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "awards_member_id_campaign_id_index" ON "loyalty"."awards" USING btree ("member_id","campaign_id");--> statement-breakpoint
CREATE INDEX "awards_campaign_id_index" ON "loyalty"."awards" USING btree ("campaign_id");--> statement-breakpoint
CREATE INDEX "awards_payment_id_index" ON "loyalty"."awards" USING btree ("payment_id");--> statement-breakpoint
CREATE INDEX "campaigns_ends_at_index" ON "loyalty"."campaigns" USING btree ("ends_at");--> statement-breakpoint
CREATE INDEX "codes_member_id_index" ON "loyalty"."codes" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "codes_coupon_id_id_index" ON "loyalty"."codes" USING btree ("coupon_id","id");--> statement-breakpoint
CREATE INDEX "coupons_listed" ON "loyalty"."coupons" USING btree ("id") WHERE listed and not stopped;--> statement-breakpoint
CREATE INDEX "entrants_member_id_index" ON "loyalty"."entrants" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "list_members_member_id_index" ON "loyalty"."list_members" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "redemptions_member_id_reward_id_index" ON "loyalty"."redemptions" USING btree ("member_id","reward_id");--> statement-breakpoint
CREATE INDEX "stamps_member_id_campaign_id_index" ON "loyalty"."stamps" USING btree ("member_id","campaign_id");--> statement-breakpoint
CREATE INDEX "standings_review_at_index" ON "loyalty"."standings" USING btree ("review_at");--> statement-breakpoint
CREATE UNIQUE INDEX "uses_once" ON "loyalty"."uses" USING btree ("code_id") WHERE not freed;--> statement-breakpoint
CREATE INDEX "uses_member_id_coupon_id_index" ON "loyalty"."uses" USING btree ("member_id","coupon_id");--> statement-breakpoint
CREATE INDEX "uses_coupon_id_index" ON "loyalty"."uses" USING btree ("coupon_id");