CREATE SCHEMA "points";
--> statement-breakpoint
CREATE TABLE "points"."bonuses" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "points"."bonuses_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"payment_id" text NOT NULL,
	"plan" text NOT NULL,
	"member_id" text NOT NULL,
	"receiver" text NOT NULL,
	"friend_member_id" text,
	"bot_code" text,
	"rate_basis_points" integer NOT NULL,
	"satang_per_point" integer NOT NULL,
	"amount" bigint NOT NULL,
	"hold_id" bigint,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "bonuses_once" UNIQUE("payment_id","plan"),
	CONSTRAINT "bonuses_not_negative" CHECK (amount >= 0)
);
--> statement-breakpoint
CREATE TABLE "points"."bots" (
	"code" text PRIMARY KEY NOT NULL,
	"member_id" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"auto_renew" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "points"."old_history" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "points"."old_history_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"type" text NOT NULL,
	"amount" bigint NOT NULL,
	"note" text NOT NULL,
	"repeat" integer NOT NULL,
	CONSTRAINT "old_history_once" UNIQUE("member_id","at","type","amount","note","repeat")
);
--> statement-breakpoint
CREATE TABLE "points"."old_members" (
	"member_id" text PRIMARY KEY NOT NULL,
	"points" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "points"."plans" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "points"."plans_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"plan" text NOT NULL,
	"effective_from" timestamp with time zone NOT NULL,
	"name" jsonb NOT NULL,
	"trigger" text,
	"receiver" text NOT NULL,
	"rate_basis_points" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "points"."rewards" (
	"key" text NOT NULL,
	"member_id" text NOT NULL,
	CONSTRAINT "rewards_member_id_key_pk" PRIMARY KEY("member_id","key")
);
--> statement-breakpoint
CREATE TABLE "points"."sales" (
	"payment_id" text PRIMARY KEY NOT NULL,
	"seller_ref" text NOT NULL,
	"refunded_bonus_satang" bigint NOT NULL,
	"final" boolean NOT NULL
);
--> statement-breakpoint
ALTER TABLE "points"."bonuses" ADD CONSTRAINT "bonuses_payment_id_sales_payment_id_fk" FOREIGN KEY ("payment_id") REFERENCES "points"."sales"("payment_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "points"."bonuses" ADD CONSTRAINT "bonuses_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "points"."bonuses" ADD CONSTRAINT "bonuses_friend_member_id_members_id_fk" FOREIGN KEY ("friend_member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "points"."bonuses" ADD CONSTRAINT "bonuses_bot_code_bots_code_fk" FOREIGN KEY ("bot_code") REFERENCES "points"."bots"("code") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "points"."bots" ADD CONSTRAINT "bots_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "points"."old_history" ADD CONSTRAINT "old_history_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "points"."old_members" ADD CONSTRAINT "old_members_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "points"."rewards" ADD CONSTRAINT "rewards_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "bonuses_member_id_at_index" ON "points"."bonuses" USING btree ("member_id","at");--> statement-breakpoint
CREATE INDEX "bots_member_id_index" ON "points"."bots" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "bots_expires_at_index" ON "points"."bots" USING btree ("expires_at") WHERE auto_renew;