"""A race in a channel, against the stand-in."""


async def test_a_lobby_that_nobody_clicks_is_kept_current_and_its_racers_are_pinged(discord, bot):
    channel, ann, bob = discord.channel, discord.ann, discord.add_user("@everyone")

    def public():
        return [message for message in discord.history(channel) if not message.ephemeral]

    lobby = (await discord.slash(ann, channel, "race")).message
    assert (await discord.slash(bob, channel, "race", action="join")).ephemeral
    await discord.slash(bob, channel, "race", action="start")
    await discord.until(lambda: "has started" in public()[-1].text)

    standings, notice = public()
    assert standings.id == lobby.id and "not started" in standings.text
    [sent] = [call for call in discord.requests if call.method == "POST" and call.path.endswith("/messages")]
    assert set(map(int, sent.body["allowed_mentions"]["users"])) == {ann.id, bob.id}
    assert (await discord.click(bob, notice, "Open my board")).ephemeral
