CREATE TABLE "wallet"."requests" (
	"id" text PRIMARY KEY NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "wallet"."requests_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" text NOT NULL,
	"note" text NOT NULL,
	"total" bigint NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "wallet"."shares" (
	"request_id" text NOT NULL,
	"position" integer NOT NULL,
	"name" text NOT NULL,
	"amount" bigint NOT NULL,
	"status" text DEFAULT 'open' NOT NULL,
	"payer_id" text,
	"transaction_id" text,
	"paid_at" timestamp with time zone,
	CONSTRAINT "shares_request_id_position_pk" PRIMARY KEY("request_id","position"),
	CONSTRAINT "shares_transactionId_unique" UNIQUE("transaction_id")
);
--> statement-breakpoint
ALTER TABLE "wallet"."cards" ADD COLUMN "paid_by_mobile" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "wallet"."requests" ADD CONSTRAINT "requests_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wallet"."shares" ADD CONSTRAINT "shares_request_id_requests_id_fk" FOREIGN KEY ("request_id") REFERENCES "wallet"."requests"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wallet"."shares" ADD CONSTRAINT "shares_payer_id_members_id_fk" FOREIGN KEY ("payer_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "requests_member_id_position_index" ON "wallet"."requests" USING btree ("member_id","position");--> statement-breakpoint
CREATE INDEX "requests_member_id_expires_at_index" ON "wallet"."requests" USING btree ("member_id","expires_at");--> statement-breakpoint
CREATE INDEX "shares_payer_id_index" ON "wallet"."shares" USING btree ("payer_id");