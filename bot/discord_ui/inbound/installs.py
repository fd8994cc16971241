"""An app can be installed in a server or on a user's account. This tells which an interaction came through.

Discord names the installs in `authorizing_integration_owners`, both on an interaction and on the message that
answers it. The account named there is the one that ran the command, who need not be the one who clicks.
"""

import discord

_SERVER = 0
_ACCOUNT = 1


def is_account_install(interaction: discord.Interaction) -> bool:
    """Whether only an account has the app here, or only an account had it when the clicked message was sent."""
    origin = interaction.message.interaction_metadata if interaction.message else None
    return _only_on_an_account(interaction) or (origin is not None and _only_on_an_account(origin))


def _only_on_an_account(source: discord.Interaction | discord.MessageInteractionMetadata) -> bool:
    # discord.py's public `is_user_integration` is false for everyone but the account's owner.
    owners = source._integration_owners
    return _ACCOUNT in owners and _SERVER not in owners


def obeys_the_servers_permissions(interaction: discord.Interaction) -> bool:
    """A server's Integrations settings govern its own install, and not one on the member's account."""
    return interaction.is_guild_integration() and not interaction.is_user_integration()
