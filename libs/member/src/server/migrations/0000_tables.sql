CREATE SCHEMA "member";
--> statement-breakpoint
CREATE TABLE "member"."members" (
	"id" text PRIMARY KEY NOT NULL,
	"status" text DEFAULT 'active' NOT NULL,
	"tier" text DEFAULT 'unverified' NOT NULL,
	"line_user_id" text,
	"mobile" text NOT NULL,
	"nationality" text NOT NULL,
	"first_name_th" text DEFAULT '' NOT NULL,
	"last_name_th" text DEFAULT '' NOT NULL,
	"first_name_en" text NOT NULL,
	"last_name_en" text DEFAULT '' NOT NULL,
	"gender" text NOT NULL,
	"birth_date" text NOT NULL,
	"language" text DEFAULT 'th' NOT NULL,
	"promotion_code" text NOT NULL,
	"recommender_id" text,
	"registered_at" timestamp with time zone NOT NULL,
	"cooling_off_until" timestamp with time zone,
	"cooling_off_spent" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "members_line_user_id" UNIQUE("line_user_id"),
	CONSTRAINT "members_mobile" UNIQUE("mobile"),
	CONSTRAINT "members_promotionCode_unique" UNIQUE("promotion_code")
);
--> statement-breakpoint
CREATE TABLE "member"."secrets" (
	"member_id" text NOT NULL,
	"kind" text NOT NULL,
	"hash" text NOT NULL,
	"failures" integer DEFAULT 0 NOT NULL,
	"locked_until" timestamp with time zone,
	CONSTRAINT "secrets_member_id_kind_pk" PRIMARY KEY("member_id","kind")
);
--> statement-breakpoint
CREATE TABLE "member"."sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"member_id" text NOT NULL,
	"started_at" timestamp with time zone NOT NULL,
	"last_seen_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "member"."members" ADD CONSTRAINT "members_recommender_id_members_id_fk" FOREIGN KEY ("recommender_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "member"."secrets" ADD CONSTRAINT "secrets_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "member"."sessions" ADD CONSTRAINT "sessions_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "members_recommender_id_index" ON "member"."members" USING btree ("recommender_id");--> statement-breakpoint
CREATE INDEX "sessions_member_id_index" ON "member"."sessions" USING btree ("member_id");