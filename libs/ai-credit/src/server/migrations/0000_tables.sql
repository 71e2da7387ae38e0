CREATE SCHEMA "ai_credit";
--> statement-breakpoint
CREATE TABLE "ai_credit"."batches" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "ai_credit"."batches_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"months" integer NOT NULL,
	"last_day" date,
	"withdrawn" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ai_credit"."claims" (
	"member_id" text NOT NULL,
	"gift" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "claims_member_id_gift_pk" PRIMARY KEY("member_id","gift")
);
--> statement-breakpoint
CREATE TABLE "ai_credit"."codes" (
	"hash" text PRIMARY KEY NOT NULL,
	"encrypted" text NOT NULL,
	"batch_id" integer NOT NULL,
	"used_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "ai_credit"."plans" (
	"member_id" text PRIMARY KEY NOT NULL,
	"pro_until" timestamp with time zone,
	"auto_renew" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
ALTER TABLE "ai_credit"."claims" ADD CONSTRAINT "claims_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ai_credit"."codes" ADD CONSTRAINT "codes_batch_id_batches_id_fk" FOREIGN KEY ("batch_id") REFERENCES "ai_credit"."batches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ai_credit"."plans" ADD CONSTRAINT "plans_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "codes_batch_id_index" ON "ai_credit"."codes" USING btree ("batch_id");--> statement-breakpoint
CREATE INDEX "plans_pro_until_index" ON "ai_credit"."plans" USING btree ("pro_until") WHERE auto_renew;