CREATE SCHEMA "corporate";
--> statement-breakpoint
CREATE TABLE "corporate"."checks" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "corporate"."checks_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"corp_id" integer NOT NULL,
	"member_id" text NOT NULL,
	"direction" text NOT NULL,
	"latitude" double precision NOT NULL,
	"longitude" double precision NOT NULL,
	"accuracy_metres" double precision NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "corporate"."corporates" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "corporate"."corporates_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"kind" text NOT NULL,
	"seats" integer NOT NULL,
	"last_day" date NOT NULL,
	"suspended" boolean NOT NULL,
	"default_cap" integer DEFAULT 0 NOT NULL,
	"code_hash" text NOT NULL,
	"code_encrypted" text NOT NULL,
	"pool_id" bigint NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "corporates_codeHash_unique" UNIQUE("code_hash")
);
--> statement-breakpoint
CREATE TABLE "corporate"."invitations" (
	"corp_id" integer NOT NULL,
	"mobile" text NOT NULL,
	"role" text NOT NULL,
	"cap" integer,
	"supervisor_mobile" text,
	CONSTRAINT "invitations_corp_id_mobile_pk" PRIMARY KEY("corp_id","mobile")
);
--> statement-breakpoint
CREATE TABLE "corporate"."people" (
	"corp_id" integer NOT NULL,
	"member_id" text NOT NULL,
	"status" text NOT NULL,
	"role" text NOT NULL,
	"cap" integer,
	"supervisor_id" text,
	"awaited_supervisor" text,
	"joined_at" timestamp with time zone NOT NULL,
	CONSTRAINT "people_member_id_corp_id_pk" PRIMARY KEY("member_id","corp_id")
);
--> statement-breakpoint
CREATE TABLE "corporate"."uses" (
	"job_id" text PRIMARY KEY NOT NULL,
	"corp_id" integer NOT NULL,
	"member_id" text,
	"tool" jsonb NOT NULL,
	"amount" integer NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "corporate"."checks" ADD CONSTRAINT "checks_corp_id_corporates_id_fk" FOREIGN KEY ("corp_id") REFERENCES "corporate"."corporates"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "corporate"."checks" ADD CONSTRAINT "checks_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "corporate"."invitations" ADD CONSTRAINT "invitations_corp_id_corporates_id_fk" FOREIGN KEY ("corp_id") REFERENCES "corporate"."corporates"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "corporate"."people" ADD CONSTRAINT "people_corp_id_corporates_id_fk" FOREIGN KEY ("corp_id") REFERENCES "corporate"."corporates"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "corporate"."people" ADD CONSTRAINT "people_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "corporate"."people" ADD CONSTRAINT "people_supervisor_id_members_id_fk" FOREIGN KEY ("supervisor_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "corporate"."uses" ADD CONSTRAINT "uses_corp_id_corporates_id_fk" FOREIGN KEY ("corp_id") REFERENCES "corporate"."corporates"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "corporate"."uses" ADD CONSTRAINT "uses_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "checks_member_id_id_index" ON "corporate"."checks" USING btree ("member_id","id");--> statement-breakpoint
CREATE INDEX "checks_corp_id_id_index" ON "corporate"."checks" USING btree ("corp_id","id");--> statement-breakpoint
CREATE INDEX "invitations_mobile_index" ON "corporate"."invitations" USING btree ("mobile");--> statement-breakpoint
CREATE INDEX "people_corp_id_index" ON "corporate"."people" USING btree ("corp_id");--> statement-breakpoint
CREATE INDEX "people_supervisor_id_index" ON "corporate"."people" USING btree ("supervisor_id");--> statement-breakpoint
CREATE UNIQUE INDEX "people_one_corporate" ON "corporate"."people" USING btree ("member_id") WHERE status = 'joined';--> statement-breakpoint
CREATE INDEX "uses_member_id_at_index" ON "corporate"."uses" USING btree ("member_id","at");--> statement-breakpoint
CREATE INDEX "uses_corp_id_at_index" ON "corporate"."uses" USING btree ("corp_id","at");