CREATE SCHEMA "care";
--> statement-breakpoint
CREATE TABLE "care"."cases" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "care"."cases_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 100001 CACHE 1),
	"kind" text NOT NULL,
	"status" text NOT NULL,
	"member_id" text NOT NULL,
	"transaction_id" text,
	"cause" text,
	"why" jsonb,
	"staff_id" uuid,
	"opened_at" timestamp with time zone NOT NULL,
	"due_at" timestamp with time zone NOT NULL,
	"reviewed_at" timestamp with time zone,
	"closed_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "care"."claims" (
	"case_id" bigint PRIMARY KEY NOT NULL,
	"journal_id" bigint NOT NULL,
	"paid_at" timestamp with time zone NOT NULL,
	"payer_account_id" bigint NOT NULL,
	"respondent_id" text NOT NULL,
	"account_id" bigint NOT NULL,
	"asset" text NOT NULL,
	"rate" integer NOT NULL,
	"amount" bigint NOT NULL,
	"came_back" bigint DEFAULT 0 NOT NULL,
	"returned" bigint DEFAULT 0 NOT NULL,
	"shortfall" bigint DEFAULT 0 NOT NULL,
	"holds_until" timestamp with time zone,
	"police_reference" text,
	"payment_id" text,
	"answer_by" timestamp with time zone,
	"refundable_until" timestamp with time zone,
	CONSTRAINT "claims_bounded" CHECK (shortfall >= 0 and came_back + returned + shortfall <= amount)
);
--> statement-breakpoint
CREATE TABLE "care"."days" (
	"member_id" text NOT NULL,
	"day" text NOT NULL,
	"satang" bigint NOT NULL,
	CONSTRAINT "days_member_id_day_pk" PRIMARY KEY("member_id","day")
);
--> statement-breakpoint
CREATE TABLE "care"."face_checks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "care"."face_checks_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" text NOT NULL,
	"status" text NOT NULL,
	"turns" jsonb NOT NULL,
	"frame_ids" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"score" real,
	"begun_at" timestamp with time zone NOT NULL,
	"usable_until" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "care"."holds" (
	"id" bigint PRIMARY KEY NOT NULL,
	"case_id" bigint NOT NULL,
	"member_id" text NOT NULL,
	"account_id" bigint NOT NULL,
	"asset" text NOT NULL,
	"amount" bigint NOT NULL,
	"worth" bigint NOT NULL,
	"hop" integer NOT NULL,
	"via_sale" boolean NOT NULL,
	"standing" text DEFAULT 'traced' NOT NULL,
	"is_told" boolean DEFAULT false NOT NULL,
	"lapses_at" timestamp with time zone NOT NULL,
	"outcome" text
);
--> statement-breakpoint
CREATE TABLE "care"."limits" (
	"member_id" text PRIMARY KEY NOT NULL,
	"satang" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "care"."listed" (
	"list" text NOT NULL,
	"reference" text NOT NULL,
	"name" text NOT NULL,
	"born" text NOT NULL,
	"marks" text[] NOT NULL,
	"imported_at" timestamp with time zone NOT NULL,
	CONSTRAINT "listed_list_reference_pk" PRIMARY KEY("list","reference")
);
--> statement-breakpoint
CREATE TABLE "care"."messages" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "care"."messages_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"case_id" bigint NOT NULL,
	"member_id" text,
	"staff_id" uuid,
	"text" text NOT NULL,
	"picture_ids" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "care"."movements" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "care"."movements_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" text NOT NULL,
	"to_member_id" text,
	"kind" text NOT NULL,
	"satang" bigint NOT NULL,
	"promo_satang" bigint NOT NULL,
	"is_new" boolean NOT NULL,
	"is_judged" boolean DEFAULT false NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "care"."notes" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "care"."notes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" text NOT NULL,
	"staff_id" uuid NOT NULL,
	"text" text NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "care"."notices" (
	"member_id" text NOT NULL,
	"text" jsonb NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "care"."payees" (
	"member_id" text NOT NULL,
	"payee_id" text NOT NULL,
	"first_at" timestamp with time zone NOT NULL,
	CONSTRAINT "payees_member_id_payee_id_pk" PRIMARY KEY("member_id","payee_id")
);
--> statement-breakpoint
CREATE TABLE "care"."steps" (
	"case_id" bigint NOT NULL,
	"position" integer NOT NULL,
	"journal_id" bigint NOT NULL,
	"from_member_id" text NOT NULL,
	"to_member_id" text NOT NULL,
	"hop" integer NOT NULL,
	"via" text NOT NULL,
	"worth" bigint NOT NULL,
	"amount" bigint NOT NULL,
	CONSTRAINT "steps_case_id_position_pk" PRIMARY KEY("case_id","position")
);
--> statement-breakpoint
ALTER TABLE "care"."cases" ADD CONSTRAINT "cases_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "care"."claims" ADD CONSTRAINT "claims_case_id_cases_id_fk" FOREIGN KEY ("case_id") REFERENCES "care"."cases"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "care"."claims" ADD CONSTRAINT "claims_respondent_id_members_id_fk" FOREIGN KEY ("respondent_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "care"."face_checks" ADD CONSTRAINT "face_checks_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "care"."holds" ADD CONSTRAINT "holds_case_id_cases_id_fk" FOREIGN KEY ("case_id") REFERENCES "care"."cases"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "care"."limits" ADD CONSTRAINT "limits_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "care"."messages" ADD CONSTRAINT "messages_case_id_cases_id_fk" FOREIGN KEY ("case_id") REFERENCES "care"."cases"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "care"."notes" ADD CONSTRAINT "notes_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "care"."steps" ADD CONSTRAINT "steps_case_id_cases_id_fk" FOREIGN KEY ("case_id") REFERENCES "care"."cases"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "cases_member_id_id_index" ON "care"."cases" USING btree ("member_id","id");--> statement-breakpoint
CREATE INDEX "cases_status_id_index" ON "care"."cases" USING btree ("status","id");--> statement-breakpoint
CREATE INDEX "cases_kind_id_index" ON "care"."cases" USING btree ("kind","id");--> statement-breakpoint
CREATE UNIQUE INDEX "cases_claimed_once" ON "care"."cases" USING btree ("transaction_id") WHERE kind in ('scam', 'dispute');--> statement-breakpoint
CREATE UNIQUE INDEX "cases_matched_once" ON "care"."cases" USING btree ("member_id","cause") WHERE kind = 'screening';--> statement-breakpoint
CREATE INDEX "claims_respondent_id_index" ON "care"."claims" USING btree ("respondent_id");--> statement-breakpoint
CREATE INDEX "claims_short" ON "care"."claims" USING btree ("respondent_id") WHERE shortfall > 0;--> statement-breakpoint
CREATE INDEX "face_checks_member_id_position_index" ON "care"."face_checks" USING btree ("member_id","position");--> statement-breakpoint
CREATE INDEX "face_checks_status_position_index" ON "care"."face_checks" USING btree ("status","position");--> statement-breakpoint
CREATE INDEX "holds_case_id_index" ON "care"."holds" USING btree ("case_id");--> statement-breakpoint
CREATE INDEX "holds_member_id_case_id_index" ON "care"."holds" USING btree ("member_id","case_id");--> statement-breakpoint
CREATE INDEX "holds_live" ON "care"."holds" USING btree ("lapses_at") WHERE outcome is null;--> statement-breakpoint
CREATE INDEX "listed_marks_index" ON "care"."listed" USING gin ("marks");--> statement-breakpoint
CREATE INDEX "messages_case_id_id_index" ON "care"."messages" USING btree ("case_id","id");--> statement-breakpoint
CREATE INDEX "messages_member_id_index" ON "care"."messages" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "movements_member_id_at_index" ON "care"."movements" USING btree ("member_id","at");--> statement-breakpoint
CREATE INDEX "movements_to_member_id_at_index" ON "care"."movements" USING btree ("to_member_id","at");--> statement-breakpoint
CREATE INDEX "movements_at_index" ON "care"."movements" USING btree ("at");--> statement-breakpoint
CREATE INDEX "movements_unjudged" ON "care"."movements" USING btree ("id") WHERE not is_judged;--> statement-breakpoint
CREATE INDEX "notes_member_id_at_index" ON "care"."notes" USING btree ("member_id","at");--> statement-breakpoint
CREATE INDEX "notices_member_id_at_index" ON "care"."notices" USING btree ("member_id","at");--> statement-breakpoint
CREATE INDEX "payees_payee_id_index" ON "care"."payees" USING btree ("payee_id");--> statement-breakpoint
CREATE INDEX "steps_journal_id_index" ON "care"."steps" USING btree ("journal_id");