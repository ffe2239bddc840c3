"""The options of every command that reads a list."""

import click

column_option = click.option(
    "--column", help="How to read a file that is unclear: a column's heading, letter or number."
)
encoding_option = click.option(
    "--encoding", help="A text file's encoding, such as cp1252, if its letters come out wrong."
)
