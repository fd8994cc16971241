-- Races and shared games.
SELECT 1;
