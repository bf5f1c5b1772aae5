"""Measuring builds: where their time goes, and how they compare with a plain one."""
