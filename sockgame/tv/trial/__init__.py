"""The solo time trial."""
