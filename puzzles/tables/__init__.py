"""The one reader of tables and lists, for every puzzle that takes a file or a paste.

Each line is data, or a note says what it was taken for, or it is refused by its number.

    lines     Numbered lines, without comments, headings and borders. JSON becomes lines too.
    cells     The cells of those lines, as CSV.
    words     A list of words. It uses:
    titles        which lines only name the list,
    columns       which column of a table holds the words, and
    entries       how one entry is spelt.
    notes     What was left out or changed, for the reply to say.
"""
