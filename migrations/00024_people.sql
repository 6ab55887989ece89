-- +goose Up
ALTER TABLE users
    ADD COLUMN signed_up boolean NOT NULL DEFAULT false, -- its holder made it, so its name and address prove nothing
    ADD COLUMN merged_into uuid REFERENCES users; -- it is kept, disabled, for the audit log's sake

-- Logins and addresses that are known to be an account's, whatever it is called: by the word of the sign-in
-- provider, of an administrator, or of a roster whose link was used.
CREATE TABLE account_keys (
    user_id       uuid NOT NULL REFERENCES users,
    key           text NOT NULL, -- in lower case
    from_provider boolean NOT NULL DEFAULT false,
    PRIMARY KEY (user_id, key)
);
CREATE INDEX account_keys_key ON account_keys (key);

ALTER TABLE course_members
    ADD COLUMN accepted boolean NOT NULL DEFAULT false, -- the member lets the staff see their practice and address
    ADD COLUMN by_code boolean NOT NULL DEFAULT false; -- no staff chose this account

-- What a course knew of those who left it, so that any of their keys brings them back to their grades.
CREATE TABLE former_members (
    course_id   uuid NOT NULL REFERENCES courses,
    user_id     uuid NOT NULL REFERENCES users,
    given_name  text NOT NULL DEFAULT '',
    family_name text NOT NULL DEFAULT '',
    email       text NOT NULL DEFAULT '',
    login       text NOT NULL DEFAULT '',
    student_id  text NOT NULL DEFAULT '',
    canvas_id   text NOT NULL DEFAULT '',
    section     text NOT NULL DEFAULT '',
    PRIMARY KEY (course_id, user_id)
);

-- Rows that one transaction wrote share their time, so the audit log tells how each account and member came to be.
UPDATE users u SET signed_up = true
WHERE NOT u.automation
  AND NOT EXISTS (SELECT FROM audit_entries e WHERE e.action = 'user_created' AND e.user_id = u.id)
  AND NOT EXISTS (SELECT FROM audit_entries e WHERE e.action = 'roster_imported' AND e.created_at = u.created_at)
  AND NOT EXISTS (SELECT FROM roster_accounts r WHERE r.user_id = u.id);

INSERT INTO account_keys (user_id, key, from_provider)
SELECT DISTINCT u.id, lower(k.key), true
FROM users u JOIN identities i ON i.user_id = u.id AND i.created_at = u.created_at, unnest(ARRAY[u.username, u.email]) AS k (key)
WHERE k.key <> '';

UPDATE course_members m SET accepted = true, by_code = e.action = 'member_joined'
FROM audit_entries e
WHERE e.action IN ('member_joined', 'course_created') AND e.course_id = m.course_id AND e.actor_id = m.user_id AND e.created_at = m.joined_at;

UPDATE course_members m SET accepted = true
FROM users u
WHERE u.id = m.user_id AND u.created_at = m.joined_at AND NOT EXISTS (SELECT FROM identities i WHERE i.user_id = u.id);

INSERT INTO former_members (course_id, user_id)
SELECT DISTINCT e.course_id, e.user_id FROM audit_entries e
WHERE e.action = 'member_removed' AND NOT EXISTS (SELECT FROM course_members m WHERE m.course_id = e.course_id AND m.user_id = e.user_id);

-- Gives somebody who has just joined a course the roster's details from their earlier time in it.
-- +goose StatementBegin
CREATE FUNCTION recall_former_member(course uuid, member uuid) RETURNS void LANGUAGE sql AS $$
    WITH was AS (DELETE FROM former_members WHERE course_id = course AND user_id = member RETURNING *)
    UPDATE course_members m SET given_name = was.given_name, family_name = was.family_name, email = was.email, login = was.login,
                                student_id = was.student_id, canvas_id = was.canvas_id, section = was.section
    FROM was WHERE m.course_id = course AND m.user_id = member AND concat(m.email, m.login, m.student_id, m.canvas_id) = ''
$$;
-- +goose StatementEnd

-- Each course of an unclaimed account has its own link, which opens that course alone.
ALTER TABLE one_time_links ADD COLUMN course_id uuid REFERENCES courses; -- null: an administrator's, for the whole account
UPDATE one_time_links l SET course_id = r.course_id FROM roster_accounts r WHERE r.link_hash = l.secret_hash AND NOT r.outgrown;
DROP FUNCTION outgrow_roster_account, claim_roster_account CASCADE;
ALTER TABLE roster_accounts DROP COLUMN link_hash, DROP COLUMN outgrown;

-- An account that a roster made is claimed by its first session, token, password or higher role, which ends the links
-- that its courses hold. Two statements, so that the second sees a link whose maker the first has waited for.
-- +goose StatementBegin
CREATE FUNCTION claim_roster_account(claimed uuid) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM roster_accounts WHERE user_id = claimed;
    IF FOUND THEN
        DELETE FROM one_time_links WHERE user_id = claimed AND course_id IS NOT NULL;
    END IF;
END $$;
-- +goose StatementEnd

-- Hands a place in a course to another account, with its keys and grades. The taker has not accepted by that.
-- +goose StatementBegin
CREATE FUNCTION move_place(course uuid, giver uuid, taker uuid) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    assigned uuid[] := ARRAY(SELECT id FROM assignments WHERE course_id = course);
BEGIN
    WITH given AS (DELETE FROM course_members WHERE course_id = course AND user_id = giver RETURNING *)
    INSERT INTO course_members AS m (course_id, user_id, role, given_name, family_name, email, login, student_id, canvas_id, section, joined_at)
    SELECT course, taker, role, given_name, family_name, email, login, student_id, canvas_id, section, joined_at FROM given
    ON CONFLICT (course_id, user_id) DO UPDATE SET
        given_name = CASE WHEN m.given_name || m.family_name = '' THEN excluded.given_name ELSE m.given_name END,
        family_name = CASE WHEN m.given_name || m.family_name = '' THEN excluded.family_name ELSE m.family_name END,
        email = coalesce(nullif(m.email, ''), excluded.email), login = coalesce(nullif(m.login, ''), excluded.login),
        student_id = coalesce(nullif(m.student_id, ''), excluded.student_id),
        canvas_id = coalesce(nullif(m.canvas_id, ''), excluded.canvas_id), section = coalesce(nullif(m.section, ''), excluded.section);
    PERFORM recall_former_member(course, taker) FROM course_members WHERE course_id = course AND user_id = taker;
    DELETE FROM one_time_links WHERE user_id = giver AND course_id = course;
    WITH given AS (DELETE FROM extensions WHERE assignment_id = ANY (assigned) AND user_id = giver RETURNING *)
    INSERT INTO extensions AS e (assignment_id, user_id, due_at, reason) SELECT assignment_id, taker, due_at, reason FROM given
    ON CONFLICT (assignment_id, user_id) DO UPDATE SET due_at = excluded.due_at, reason = excluded.reason WHERE excluded.due_at > e.due_at;
    UPDATE grade_overrides o SET user_id = taker WHERE assignment_id = ANY (assigned) AND user_id = giver
        AND NOT EXISTS (SELECT FROM grade_overrides own WHERE own.assignment_id = o.assignment_id AND own.user_id = taker);
    UPDATE sheets SET user_id = taker WHERE assignment_id = ANY (assigned) AND user_id = giver;
    UPDATE submissions SET user_id = taker WHERE assignment_id = ANY (assigned) AND user_id = giver;
END $$;
-- +goose StatementEnd

-- Hands everything of one account to another. It finds the tables by their foreign keys, so that none is forgotten.
-- Where the taker has such a row already, the giver's stays behind.
-- +goose StatementBegin
CREATE FUNCTION merge_accounts(giver uuid, taker uuid) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    ref record;
    place tid;
BEGIN
    PERFORM move_place(c.course_id, giver, taker) FROM (
        SELECT course_id FROM course_members WHERE user_id = giver UNION SELECT course_id FROM former_members WHERE user_id = giver) c;
    DELETE FROM former_members WHERE user_id = giver AND course_id IN (SELECT course_id FROM course_members WHERE user_id = taker);
    DELETE FROM roster_accounts WHERE user_id = giver;
    DELETE FROM sign_on_attempts WHERE user_id = giver;
    FOR ref IN
        SELECT c.conrelid::regclass AS holder, a.attname AS field
        FROM pg_constraint c JOIN pg_attribute a ON a.attrelid = c.conrelid AND a.attnum = c.conkey[1]
        WHERE c.contype = 'f' AND c.confrelid = 'users'::regclass
          AND c.conrelid <> ALL (ARRAY['audit_entries', 'problem_versions', 'sessions', 'api_tokens', 'one_time_links']::regclass[])
    LOOP
        BEGIN
            EXECUTE format('UPDATE %s SET %I = $1 WHERE %2$I = $2', ref.holder, ref.field) USING taker, giver;
        EXCEPTION WHEN unique_violation THEN
            FOR place IN EXECUTE format('SELECT ctid FROM %s WHERE %I = $1', ref.holder, ref.field) USING giver LOOP
                BEGIN
                    EXECUTE format('UPDATE %s SET %I = $1 WHERE ctid = $2', ref.holder, ref.field) USING taker, place;
                EXCEPTION WHEN unique_violation THEN NULL;
                END;
            END LOOP;
        END;
    END LOOP;
    UPDATE users SET merged_into = taker, disabled = true, password_hash = '' WHERE id = giver;
    INSERT INTO account_keys (user_id, key)
    SELECT taker, lower(k.key) FROM users u, unnest(ARRAY[u.username, CASE WHEN NOT u.signed_up THEN u.email END]) AS k (key)
    WHERE u.id = giver AND k.key <> '' ON CONFLICT DO NOTHING;
END $$;
-- +goose StatementEnd

-- The one rule of whose work a reader sees. Select from it in place of submissions: the planner inlines it.
-- +goose StatementBegin
CREATE OR REPLACE FUNCTION visible_submissions(reader uuid) RETURNS SETOF submissions LANGUAGE sql STABLE AS $$
    SELECT s.* FROM submissions s
    WHERE (reader = 'ffffffff-ffff-ffff-ffff-ffffffffffff' OR s.user_id = reader
       OR s.assignment_id IN (
            SELECT a.id FROM assignments a JOIN course_members staff ON staff.course_id = a.course_id
            WHERE staff.user_id = reader AND staff.role <> 'student')
       OR s.assignment_id IS NULL
          AND (s.user_id IN (
                SELECT m.user_id FROM course_members m JOIN course_members staff ON staff.course_id = m.course_id
                WHERE m.role = 'student' AND m.accepted AND staff.user_id = reader AND staff.role <> 'student')
            -- Leaving a course, or being removed from one, shows nothing to anyone.
            OR EXISTS (SELECT FROM users u WHERE u.id = reader AND u.role = 'instructor')
               AND s.user_id NOT IN (SELECT author.id FROM users author WHERE author.role <> 'student')
               AND s.user_id NOT IN (SELECT m.user_id FROM course_members m)
               AND s.user_id NOT IN (SELECT f.user_id FROM former_members f))
          -- A student of two courses must not show one course's private problem to the other's staff.
          AND s.problem_id NOT IN (
                SELECT p.id FROM problems p
                WHERE p.course_id IS NOT NULL AND p.owner_id <> reader AND p.course_id NOT IN (
                    SELECT staff.course_id FROM course_members staff WHERE staff.user_id = reader AND staff.role <> 'student')))
      -- Whoever sits an exam reads nobody else's work on its problems, though they be staff elsewhere.
      AND (s.user_id = reader OR s.problem_id <> ALL ((SELECT withheld_problems(reader))::uuid[]))
$$;
-- +goose StatementEnd
