-- People ----------------------------------------------------------------------------------------

-- Who may use the bot. Kept apart from users, so that losing access loses no data.
CREATE TABLE members (
    user_id bigint NOT NULL,
    admitted_by text NOT NULL CHECK (admitted_by IN ('settings', 'claim', 'invite')),
    is_owner boolean NOT NULL DEFAULT false,
    admitted_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (user_id, admitted_by)
);

CREATE TABLE invites (
    code_digest bytea PRIMARY KEY,
    kind text NOT NULL CHECK (kind IN ('claim', 'invite')),
    expires_at timestamptz NOT NULL
);

-- The id is Telegram's, which is also the private chat's. 0 is the terminal.
CREATE TABLE users (
    id bigint PRIMARY KEY,
    name text NOT NULL,
    timezone text NOT NULL,
    currency text NOT NULL,
    language text NOT NULL CHECK (language IN ('en', 'zh')),
    language_is_chosen boolean NOT NULL,
    setup_stage smallint NOT NULL CHECK (setup_stage BETWEEN 0 AND 3),
    created_at timestamptz NOT NULL DEFAULT now()
);

-- Someone with no row here has the defaults.
CREATE TABLE preferences (
    user_id bigint PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    month_start smallint NOT NULL DEFAULT 1 CHECK (month_start BETWEEN 1 AND 31),
    saves_at_once boolean NOT NULL DEFAULT false,
    quiet_from time NOT NULL DEFAULT '22:00',
    quiet_until time NOT NULL DEFAULT '08:00',
    persona text NOT NULL DEFAULT 'assistant',
    -- Typed entries confirmed in a row. Null once saving at once has been offered.
    confirmed_in_a_row integer DEFAULT 0
);

-- What they keep --------------------------------------------------------------------------------

CREATE TABLE pictures (
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    digest text NOT NULL,
    content bytea NOT NULL,
    preview bytea,
    received_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (user_id, digest)
);

-- One row a card. The saved ones are also the log that Undo reads.
CREATE TABLE proposals (
    id bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    status text NOT NULL
        CHECK (status IN ('pending', 'saved', 'cancelled', 'undone', 'outdated', 'shown')),
    revision integer NOT NULL DEFAULT 1,
    content jsonb NOT NULL,
    message_id bigint GENERATED ALWAYS AS ((content #>> '{origin,message_id}')::bigint) STORED,
    updated_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX proposals_by_status ON proposals (user_id, status, updated_at);
CREATE INDEX proposals_by_message ON proposals (user_id, message_id) WHERE message_id IS NOT NULL;

-- Messages in and out ---------------------------------------------------------------------------

-- Payloads are json, not jsonb, which refuses some strings that people can send.
CREATE TABLE inbox (
    id bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    origin text UNIQUE,
    user_id bigint NOT NULL,
    message_id bigint,
    album text,
    errand text, -- work that Daybook set itself, to be done in its place in the chat
    payload json,
    state text NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'held', 'failed', 'done')),
    attempts smallint NOT NULL DEFAULT 0,
    sent_at timestamptz, -- by the sender's own date, which is what the limit on messages counts by
    received_at timestamptz NOT NULL DEFAULT now(),
    CHECK ((state = 'done') = (payload IS NULL))
);
CREATE INDEX inbox_unfinished ON inbox (user_id, id) WHERE state <> 'done';
CREATE INDEX inbox_by_sender ON inbox (user_id, sent_at);

CREATE TABLE outbox (
    id bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    user_id bigint NOT NULL, -- not a foreign key: someone who was erased is still told so
    payload json NOT NULL,
    is_awaited boolean NOT NULL, -- someone is in the chat, waiting for it
    attempts integer NOT NULL DEFAULT 0,
    queued_at timestamptz NOT NULL DEFAULT now(),
    not_before timestamptz NOT NULL DEFAULT now(),
    refusal text,
    -- A reminder refused because the user had blocked the bot. It goes out if they come back.
    awaits_return boolean NOT NULL DEFAULT false
);
CREATE INDEX outbox_waiting ON outbox (user_id, id) WHERE refusal IS NULL;
CREATE INDEX outbox_awaiting_return ON outbox (user_id, id) WHERE awaits_return;
CREATE INDEX outbox_by_priority ON outbox (is_awaited DESC, id) WHERE refusal IS NULL;

-- What the bot's last message in each chat is about, so that a typed "yes" has one meaning.
CREATE TABLE chats (
    user_id bigint PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    last_subject text
);

CREATE TABLE sent_messages (
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    message_id bigint NOT NULL,
    subject text NOT NULL,
    sent_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (user_id, message_id)
);
CREATE INDEX sent_messages_by_subject ON sent_messages (user_id, subject);

-- When Telegram was last known to be handing over messages.
CREATE TABLE contact (
    is_only_row boolean PRIMARY KEY DEFAULT true CHECK (is_only_row),
    last_at timestamptz NOT NULL
);

-- Waking the leader -----------------------------------------------------------------------------

CREATE FUNCTION announce() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify(TG_ARGV[0], '');
    RETURN NULL;
END;
$$;

CREATE TRIGGER errand_set AFTER INSERT ON inbox
    FOR EACH ROW WHEN (NEW.errand IS NOT NULL) EXECUTE FUNCTION announce('daybook_errands');
CREATE TRIGGER outbox_grew AFTER INSERT ON outbox
    FOR EACH STATEMENT EXECUTE FUNCTION announce('daybook_outbox');
