-- The words of a text. PostgreSQL's own parsers depend on the locale, and drop Thai.
CREATE FUNCTION http.search_words(given text) RETURNS SETOF text
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE AS $$
	SELECT word FROM regexp_split_to_table(lower(given), '[\x01-/:-@[-`{-\x7f]+') word WHERE word <> ''
$$;
--> statement-breakpoint
-- Every ending of each word, so that a search for a beginning finds any part of it: Thai has no
-- spaces. Twelve letters tell them apart. A number, or a reference of five digits or more, is
-- found only from its start.
-- The cost keeps the planner on the index.
CREATE FUNCTION http.search_terms(given text) RETURNS tsvector
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE COST 10000 AS $$
BEGIN
	RETURN array_to_tsvector(ARRAY(
		SELECT substr(word, start, 12)
		FROM http.search_words(given) word,
			generate_series(1, CASE WHEN word ~ '^[0-9]+$|^([a-z]*[0-9]){5}[0-9a-z]*$' THEN 1 ELSE length(word) END) start));
END
$$;
--> statement-breakpoint
CREATE FUNCTION http.search_query(given text) RETURNS tsquery
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE AS $$
	SELECT string_agg('''' || left(word, 12) || ''':*', ' & ')::tsquery FROM http.search_words(given) word
$$;
