CREATE SCHEMA "sandbox";

CREATE TABLE "sandbox"."records" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
	"kind" text NOT NULL,
	"key" text NOT NULL,
	"body" jsonb NOT NULL,
	"at" timestamp with time zone NOT NULL,
	UNIQUE ("kind", "key")
);
