-- The other folded names that a claimed or blocked name can pass for, as it has been spelt.
CREATE TABLE likenesses (
    name TEXT NOT NULL,
    likeness TEXT NOT NULL,
    PRIMARY KEY (name, likeness)
);
CREATE INDEX names_by_likeness ON likenesses (likeness);
