CREATE SCHEMA "finance";
--> statement-breakpoint
CREATE TABLE "finance"."account_codes" (
	"asset" text NOT NULL,
	"account" text NOT NULL,
	"code" text NOT NULL,
	CONSTRAINT "account_codes_asset_account_pk" PRIMARY KEY("asset","account")
);
--> statement-breakpoint
CREATE TABLE "finance"."accrued_fees" (
	"month" text NOT NULL,
	"member_id" text NOT NULL,
	"vat_basis_points" integer NOT NULL,
	"satang" bigint NOT NULL,
	CONSTRAINT "accrued_fees_month_member_id_vat_basis_points_pk" PRIMARY KEY("month","member_id","vat_basis_points")
);
--> statement-breakpoint
CREATE TABLE "finance"."active_counts" (
	"day" date NOT NULL,
	"previous_day" date NOT NULL,
	"members" integer NOT NULL,
	CONSTRAINT "active_counts_day_previous_day_pk" PRIMARY KEY("day","previous_day")
);
--> statement-breakpoint
CREATE TABLE "finance"."active_days" (
	"member_id" text NOT NULL,
	"day" date NOT NULL,
	"previous_day" date,
	CONSTRAINT "active_days_member_id_day_pk" PRIMARY KEY("member_id","day")
);
--> statement-breakpoint
CREATE TABLE "finance"."bank_items" (
	"entry_id" bigint PRIMARY KEY NOT NULL,
	"day" date NOT NULL,
	"account" text NOT NULL,
	"amount_satang" bigint NOT NULL,
	"reference" text NOT NULL,
	"source" text,
	"line_id" bigint,
	"banked_on" date,
	"explained" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "finance"."bank_lines" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "finance"."bank_lines_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"statement_id" bigint NOT NULL,
	"day" date NOT NULL,
	"amount_satang" bigint NOT NULL,
	"nth" integer NOT NULL,
	"sealed_text" text NOT NULL,
	"state" text DEFAULT 'open' NOT NULL,
	"fee_satang" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "bank_lines_once" UNIQUE("day","amount_satang","nth")
);
--> statement-breakpoint
CREATE TABLE "finance"."closings" (
	"month" text PRIMARY KEY NOT NULL,
	"open_from" date NOT NULL,
	"through_entry_id" bigint NOT NULL,
	"closed_at" timestamp with time zone NOT NULL,
	"asked_by" text NOT NULL,
	"approved_by" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "finance"."credit_days" (
	"day" date PRIMARY KEY NOT NULL,
	"paid" bigint NOT NULL,
	"free" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "finance"."credit_uses" (
	"entry_id" bigint PRIMARY KEY NOT NULL,
	"day" date NOT NULL,
	"paid" bigint NOT NULL,
	"free" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "finance"."documents" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "finance"."documents_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"number" text NOT NULL,
	"series" text NOT NULL,
	"serial" integer NOT NULL,
	"kind" text NOT NULL,
	"member_id" text,
	"account" text NOT NULL,
	"reference" text,
	"source" text,
	"cites" text,
	"description" jsonb NOT NULL,
	"issuer" jsonb NOT NULL,
	"sealed_buyer" text,
	"vat_basis_points" integer,
	"total_satang" bigint NOT NULL,
	"vat_satang" bigint NOT NULL,
	"sign" integer NOT NULL,
	"day" date NOT NULL,
	"issued_at" timestamp with time zone NOT NULL,
	CONSTRAINT "documents_number_unique" UNIQUE("number")
);
--> statement-breakpoint
CREATE TABLE "finance"."free_credit" (
	"account_id" bigint PRIMARY KEY NOT NULL,
	"hundredths" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "finance"."marks" (
	"reader" text PRIMARY KEY NOT NULL,
	"through_entry_id" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "finance"."serials" (
	"series" text PRIMARY KEY NOT NULL,
	"last" integer NOT NULL,
	"lost" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "finance"."statements" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "finance"."statements_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"first_day" date NOT NULL,
	"last_day" date NOT NULL,
	"opening_satang" bigint NOT NULL,
	"lines" integer NOT NULL,
	"imported_at" timestamp with time zone NOT NULL,
	"imported_by" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "finance"."totals" (
	"day" date NOT NULL,
	"asset" text NOT NULL,
	"reason" text NOT NULL,
	"from_name" text NOT NULL,
	"from_owned" boolean NOT NULL,
	"to_name" text NOT NULL,
	"to_owned" boolean NOT NULL,
	"amount" bigint NOT NULL,
	"first_entry_id" bigint NOT NULL,
	"last_entry_id" bigint NOT NULL,
	CONSTRAINT "totals_key" PRIMARY KEY("day","asset","reason","from_name","from_owned","to_name","to_owned")
);
--> statement-breakpoint
ALTER TABLE "finance"."accrued_fees" ADD CONSTRAINT "accrued_fees_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "finance"."bank_items" ADD CONSTRAINT "bank_items_line_id_bank_lines_id_fk" FOREIGN KEY ("line_id") REFERENCES "finance"."bank_lines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "finance"."bank_lines" ADD CONSTRAINT "bank_lines_statement_id_statements_id_fk" FOREIGN KEY ("statement_id") REFERENCES "finance"."statements"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "finance"."documents" ADD CONSTRAINT "documents_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "active_days_day_member_id_index" ON "finance"."active_days" USING btree ("day","member_id");--> statement-breakpoint
CREATE INDEX "bank_items_line_id_index" ON "finance"."bank_items" USING btree ("line_id");--> statement-breakpoint
CREATE INDEX "bank_items_banked_on_index" ON "finance"."bank_items" USING btree ("banked_on");--> statement-breakpoint
CREATE INDEX "bank_items_open" ON "finance"."bank_items" USING btree ("day","entry_id") WHERE line_id is null and not explained;--> statement-breakpoint
CREATE INDEX "bank_lines_statement_id_index" ON "finance"."bank_lines" USING btree ("statement_id");--> statement-breakpoint
CREATE INDEX "bank_lines_open" ON "finance"."bank_lines" USING btree ("day","id") WHERE state = 'open';--> statement-breakpoint
CREATE INDEX "credit_uses_day_entry_id_index" ON "finance"."credit_uses" USING btree ("day","entry_id");--> statement-breakpoint
CREATE INDEX "documents_day_series_serial_index" ON "finance"."documents" USING btree ("day","series","serial");--> statement-breakpoint
CREATE INDEX "documents_member_id_id_index" ON "finance"."documents" USING btree ("member_id","id");--> statement-breakpoint
CREATE INDEX "documents_reference_index" ON "finance"."documents" USING btree ("reference");--> statement-breakpoint
CREATE INDEX "documents_source_index" ON "finance"."documents" USING btree ("source");--> statement-breakpoint
CREATE INDEX "documents_cites_index" ON "finance"."documents" USING btree ("cites");--> statement-breakpoint
CREATE UNIQUE INDEX "documents_replaced_once" ON "finance"."documents" USING btree ("cites") WHERE sign = 0;