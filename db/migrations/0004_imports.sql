-- The rows of each statement file. Once booked they are how a row is recognised the next time.
CREATE TABLE import_rows (
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    import_id uuid NOT NULL,
    place integer NOT NULL,
    source text NOT NULL,
    layout text NOT NULL,
    kind text NOT NULL,
    amount numeric NOT NULL,
    currency text NOT NULL,
    date date NOT NULL,
    category text NOT NULL,
    note text NOT NULL,
    merchant text,
    reference text,
    is_incoming boolean NOT NULL,
    is_via_card boolean NOT NULL,
    refuses_match boolean NOT NULL,
    -- Null until booked. Then its entry, which it made, matched, or repeats from an earlier file.
    entry_id bigint,
    role text CHECK (role IN ('made', 'match', 'repeat')),
    CHECK ((entry_id IS NULL) = (role IS NULL)),
    PRIMARY KEY (user_id, import_id, place)
);
CREATE INDEX import_rows_booked ON import_rows (user_id, date) WHERE role <> 'repeat';
CREATE INDEX import_rows_by_entry ON import_rows (user_id, entry_id) WHERE role = 'made';

-- What a user said about a bank's layout that its files leave open.
CREATE TABLE layout_answers (
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    layout text NOT NULL,
    topic text NOT NULL,
    answer text NOT NULL,
    PRIMARY KEY (user_id, layout, topic)
);
