"""The screens between the tables of the Circuit."""
