"""Workbooks and CSV files, whatever they hold."""
