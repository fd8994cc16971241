-- Roles and reminders.
SELECT 1;
