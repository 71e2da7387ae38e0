CREATE TABLE "wallet"."rejected_numbers" (
	"member_id" text NOT NULL,
	"number_hash" text NOT NULL,
	CONSTRAINT "rejected_numbers_member_id_number_hash_pk" PRIMARY KEY("member_id","number_hash")
);
--> statement-breakpoint
ALTER TABLE "wallet"."rejected_numbers" ADD CONSTRAINT "rejected_numbers_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;