-- The part of the rest of its field that a daily result beat, with a tie as half. NULL in a field of one.
ALTER TABLE results ADD COLUMN share DOUBLE PRECISION;

UPDATE results SET share = placed.share
FROM (
    SELECT game, CAST(RANK() OVER best_last + COUNT(*) OVER best_last - 2 AS DOUBLE PRECISION) / 2
                 / NULLIF(COUNT(*) OVER (PARTITION BY space, day, puzzle) - 1, 0) AS share
    FROM (
        SELECT game, space, day, puzzle, points,
               CASE WHEN points = 0 OR 'relaxed' = (SELECT rule FROM scoring s
                                                    WHERE s.space = r.space AND after_season < substr(r.day, 1, 7)
                                                    ORDER BY after_season DESC LIMIT 1)
                    THEN 0 ELSE millis END AS timed
        FROM results r
        WHERE mode = 'daily' AND weight > 0 AND void = 0
              AND NOT EXISTS (SELECT 1 FROM bars b WHERE b.space = r.space AND b.player = r.player)
    ) counted
    WINDOW best_last AS (PARTITION BY space, day, puzzle ORDER BY points, timed DESC)
) placed
WHERE placed.game = results.game;

-- Form, overall and by puzzle: the mean of the last 30 shares and five of 0.5, out of 100, in thousandths.
INSERT INTO standings
    SELECT space, board, player, CAST(ROUND(100000 * (SUM(share) + 2.5) / (COUNT(*) + 5)) AS BIGINT), 0, COUNT(*)
    FROM (
        SELECT space, 'form:' AS board, player, share,
               ROW_NUMBER() OVER (PARTITION BY space, player ORDER BY day DESC, game DESC) AS age
        FROM results WHERE share IS NOT NULL
        UNION ALL
        SELECT space, 'form:' || puzzle, player, share,
               ROW_NUMBER() OVER (PARTITION BY space, player, puzzle ORDER BY day DESC, game DESC)
        FROM results WHERE share IS NOT NULL
    ) shares
    WHERE age <= 30 GROUP BY space, board, player;

-- Whether the streaks that lapsed as this day began have been taken off their leaderboard.
ALTER TABLE days ADD COLUMN streaks_checked INTEGER NOT NULL DEFAULT 0;

-- A duel has a row for each of its two members.
CREATE TABLE duels (
    space  BIGINT NOT NULL,
    week   TEXT NOT NULL,    -- its Monday
    player BIGINT NOT NULL,
    rival  BIGINT NOT NULL,  -- 0 for a member who sits out, or whose rival was erased
    taken  INTEGER NOT NULL DEFAULT 0,  -- the dailies that went to the player, once the week is settled
    given  INTEGER NOT NULL DEFAULT 0,  -- and those that went to the rival
    PRIMARY KEY (space, week, player)
);
CREATE INDEX duels_of_player ON duels (player, space, week);
CREATE INDEX duels_against ON duels (rival, space);

-- The weeks whose duels have yet to be settled, or whose results have changed since.
CREATE TABLE unsettled_weeks (
    space    BIGINT NOT NULL,
    week     TEXT NOT NULL,
    revision BIGINT NOT NULL,  -- new at each change
    PRIMARY KEY (space, week)
);

CREATE TABLE duel_opt_outs (
    space  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (space, player)
);
CREATE INDEX duel_opt_outs_of_player ON duel_opt_outs (player);
