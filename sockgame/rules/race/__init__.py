"""The Sock Race: two to twelve teams relay through one list, each at its own pace."""
