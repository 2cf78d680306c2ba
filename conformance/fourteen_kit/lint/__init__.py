"""`fourteen lint`: whether rule files and their examples make sense."""
