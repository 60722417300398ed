"""The pupils' work, copied to the teacher's folder and back."""
