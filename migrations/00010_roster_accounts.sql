-- +goose Up
-- An account that a course's roster created and nobody has claimed. The course's instructors hold its sign-in link,
-- so triggers withdraw the link, whatever code makes the account more than their student.
CREATE TABLE roster_accounts (
    user_id   uuid PRIMARY KEY REFERENCES users,
    course_id uuid NOT NULL REFERENCES courses,
    link_hash bytea, -- its latest row in one_time_links
    outgrown  boolean NOT NULL DEFAULT false -- it has been in another course or had a higher role
);
CREATE INDEX users_email ON users (lower(email));

-- +goose StatementBegin
CREATE FUNCTION claim_roster_account() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    WITH claimed AS (
        DELETE FROM roster_accounts WHERE user_id = (to_jsonb(NEW) ->> TG_ARGV[0])::uuid RETURNING link_hash
    )
    DELETE FROM one_time_links WHERE secret_hash IN (SELECT link_hash FROM claimed);
    RETURN NULL;
END $$;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE FUNCTION outgrow_roster_account() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    WITH outgrown AS (
        UPDATE roster_accounts SET outgrown = true
        WHERE user_id = NEW.user_id AND (course_id <> NEW.course_id OR NEW.role <> 'student') RETURNING link_hash
    )
    DELETE FROM one_time_links WHERE secret_hash IN (SELECT link_hash FROM outgrown);
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER claim_roster_account AFTER INSERT ON sessions
    FOR EACH ROW EXECUTE FUNCTION claim_roster_account('user_id');
CREATE TRIGGER claim_roster_account AFTER INSERT ON api_tokens
    FOR EACH ROW EXECUTE FUNCTION claim_roster_account('user_id');
CREATE TRIGGER claim_roster_account AFTER UPDATE ON users
    FOR EACH ROW WHEN (NEW.password_hash <> '' OR NEW.role <> 'student') EXECUTE FUNCTION claim_roster_account('id');
CREATE TRIGGER outgrow_roster_account AFTER INSERT OR UPDATE OF role ON course_members
    FOR EACH ROW EXECUTE FUNCTION outgrow_roster_account();
