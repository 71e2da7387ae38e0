CREATE SCHEMA "inbox";
--> statement-breakpoint
CREATE TABLE "inbox"."batches" (
	"retry_key" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"broadcast_id" bigint NOT NULL,
	"language" text NOT NULL,
	"audience" jsonb NOT NULL,
	"made_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "inbox"."broadcasts" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "inbox"."broadcasts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"revision" integer DEFAULT 1 NOT NULL,
	"title" jsonb NOT NULL,
	"body" jsonb NOT NULL,
	"button" jsonb NOT NULL,
	"link" text NOT NULL,
	"audience_id" bigint,
	"state" text DEFAULT 'draft' NOT NULL,
	"send_at" timestamp with time zone,
	"reached_id" text DEFAULT '' NOT NULL,
	"sent" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "inbox"."chat_events" (
	"id" text PRIMARY KEY NOT NULL,
	"handled" boolean DEFAULT false NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "inbox"."followers" (
	"line_user_id" text PRIMARY KEY NOT NULL,
	"is_following" boolean NOT NULL,
	"changed_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "inbox"."menu_editions" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "inbox"."menu_editions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"guest_menu_id" text,
	"member_menu_id" text,
	"fingerprint" text,
	"published_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "inbox"."notices" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "inbox"."notices_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" text NOT NULL,
	"kind" text NOT NULL,
	"text" jsonb NOT NULL,
	"link" text,
	"amount" bigint,
	"is_transfer" boolean DEFAULT false NOT NULL,
	"unread" boolean DEFAULT true NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "inbox"."preferences" (
	"member_id" text PRIMARY KEY NOT NULL,
	"muted" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"balance_to" text
);
--> statement-breakpoint
CREATE TABLE "inbox"."questions" (
	"id" text PRIMARY KEY NOT NULL,
	"member_id" text NOT NULL,
	"text" text,
	"entry_id" bigint,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "inbox"."quota" (
	"is_only_row" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"most" integer,
	"used" integer NOT NULL,
	"checked_at" timestamp with time zone NOT NULL,
	"alerted" text
);
--> statement-breakpoint
CREATE TABLE "inbox"."recipients" (
	"broadcast_id" bigint NOT NULL,
	"member_id" text NOT NULL,
	"sent_at" timestamp with time zone NOT NULL,
	"clicked_at" timestamp with time zone,
	"opted_out" boolean DEFAULT false NOT NULL,
	CONSTRAINT "recipients_broadcast_id_member_id_pk" PRIMARY KEY("broadcast_id","member_id")
);
--> statement-breakpoint
ALTER TABLE "inbox"."batches" ADD CONSTRAINT "batches_broadcast_id_broadcasts_id_fk" FOREIGN KEY ("broadcast_id") REFERENCES "inbox"."broadcasts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox"."notices" ADD CONSTRAINT "notices_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox"."preferences" ADD CONSTRAINT "preferences_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox"."questions" ADD CONSTRAINT "questions_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox"."recipients" ADD CONSTRAINT "recipients_broadcast_id_broadcasts_id_fk" FOREIGN KEY ("broadcast_id") REFERENCES "inbox"."broadcasts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox"."recipients" ADD CONSTRAINT "recipients_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "batches_broadcast_id_index" ON "inbox"."batches" USING btree ("broadcast_id");--> statement-breakpoint
CREATE INDEX "broadcasts_due" ON "inbox"."broadcasts" USING btree ("send_at") WHERE state in ('scheduled', 'sending');--> statement-breakpoint
CREATE INDEX "chat_events_at_index" ON "inbox"."chat_events" USING btree ("at");--> statement-breakpoint
CREATE INDEX "notices_member_id_id_index" ON "inbox"."notices" USING btree ("member_id","id");--> statement-breakpoint
CREATE INDEX "notices_unread" ON "inbox"."notices" USING btree ("member_id") WHERE unread;--> statement-breakpoint
CREATE INDEX "notices_receipts" ON "inbox"."notices" USING btree ("member_id","at") WHERE amount is not null;--> statement-breakpoint
CREATE INDEX "questions_member_id_index" ON "inbox"."questions" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "questions_at_index" ON "inbox"."questions" USING btree ("at");--> statement-breakpoint
CREATE INDEX "recipients_member_id_index" ON "inbox"."recipients" USING btree ("member_id");