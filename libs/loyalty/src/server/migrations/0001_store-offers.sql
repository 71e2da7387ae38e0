CREATE TABLE "loyalty"."store_cards" (
	"coupon_id" bigint PRIMARY KEY NOT NULL,
	"stamps" integer NOT NULL,
	"min_satang" bigint NOT NULL,
	"most_prizes" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "loyalty"."store_stamps" (
	"sale_id" text PRIMARY KEY NOT NULL,
	"coupon_id" bigint NOT NULL,
	"member_id" text NOT NULL,
	"satang" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "loyalty"."coupons" ADD COLUMN "own_store_id" text;--> statement-breakpoint
ALTER TABLE "loyalty"."store_cards" ADD CONSTRAINT "store_cards_coupon_id_coupons_id_fk" FOREIGN KEY ("coupon_id") REFERENCES "loyalty"."coupons"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."store_stamps" ADD CONSTRAINT "store_stamps_coupon_id_store_cards_coupon_id_fk" FOREIGN KEY ("coupon_id") REFERENCES "loyalty"."store_cards"("coupon_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty"."store_stamps" ADD CONSTRAINT "store_stamps_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "store_stamps_member_id_coupon_id_index" ON "loyalty"."store_stamps" USING btree ("member_id","coupon_id");--> statement-breakpoint
CREATE INDEX "store_stamps_coupon_id_index" ON "loyalty"."store_stamps" USING btree ("coupon_id");--> statement-breakpoint
CREATE INDEX "coupons_of_operator" ON "loyalty"."coupons" USING btree ("id") WHERE own_store_id is null;--> statement-breakpoint
CREATE INDEX "coupons_own_store_id_last_day_index" ON "loyalty"."coupons" USING btree ("own_store_id","last_day");