"""The model as JSON, with the fields that discord.py reads."""

import mimetypes
from datetime import UTC, datetime

from .model import EPOCH_MS, Role
from .permissions import Permission, without

TEXT_CHANNEL, DM_CHANNEL, PUBLIC_THREAD = 0, 1, 11
FOR_A_ROLE, FOR_A_MEMBER = 0, 1
LONG_AGO = "2020-01-01T00:00:00+00:00"


def created(thing):
    return datetime.fromtimestamp(((thing.id >> 22) + EPOCH_MS) / 1000, UTC).isoformat()


def user(who):
    return {"id": str(who.id), "username": who.name, "discriminator": "0", "avatar": None, "bot": who.bot}


def member(who, guild=None):
    permissions = Permission.DEFAULT | (Permission.MANAGE_GUILD if who.manager else 0)
    return {
        "user": user(who),
        "roles": [str(held.id) for held in guild.roles_of(who)] if guild else [],
        "joined_at": created(who),
        "flags": 0,
        "permissions": str(int(permissions)),
    }


def application(bot, owner, message_content):
    return {
        "id": str(bot.id),
        "name": bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(owner),
        "verify_key": "",
        "flags": 1 << 19 if message_content else 0,
    }


def role(what):
    return {
        "id": str(what.id),
        "name": what.name,
        "permissions": str(int(what.permissions)),
        "position": what.position,
        "managed": what.managed,
        "mentionable": True,
        "colors": {"primary_color": 0},
        **({"tags": {"bot_id": str(what.bot_id)}} if what.bot_id else {}),
    }


def channel(where, bot):
    if where.recipient:
        return {"id": str(where.id), "type": DM_CHANNEL, "recipients": [user(where.recipient)]}
    common = {"id": str(where.id), "guild_id": str(where.guild.id), "name": where.name}
    if where.parent:
        return common | {
            "type": PUBLIC_THREAD,
            "parent_id": str(where.parent.id),
            "owner_id": str(bot.id),
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": {
                "archived": False,
                "auto_archive_duration": 1440,
                "archive_timestamp": created(where),
            },
        }
    if where.hidden and not where.permissions & Permission.VIEW:
        only_overwrite = {"id": str(where.guild.id), "type": FOR_A_ROLE, "allow": "0", "deny": str(1 << 10)}
        obfuscated = {"name": "___hidden___", "flags": 1 << 17, "permission_overwrites": [only_overwrite]}
        return common | {"type": TEXT_CHANNEL, "position": 0} | obfuscated
    return common | {"type": TEXT_CHANNEL, "position": 0, "permission_overwrites": overwrites(where, bot)}


def overwrites(where, bot):
    def overwrite(target, kind, allow=0, deny=0):
        return {"id": str(target.id), "type": kind, "allow": str(int(allow)), "deny": str(int(deny))}

    found = [overwrite(where.guild, FOR_A_ROLE, deny=Permission.VIEW)] if where.hidden else []
    found += [overwrite(role, FOR_A_ROLE, allowed) for role, allowed in where.allows.items()]
    denied_the_bot = without(Permission.DEFAULT, where.permissions)
    return [*found, overwrite(bot, FOR_A_MEMBER, where.permissions, denied_the_bot)]


def features(guild):
    return ["COMMUNITY"] if guild.community else []


def guild(what, bot, owner):
    everyone = role(Role("@everyone", Permission.DEFAULT, position=0, id=what.id))
    return {
        "id": str(what.id),
        "name": what.name,
        "owner_id": str(owner.id),
        "preferred_locale": what.locale,
        "features": features(what),
        "roles": [everyone, *map(role, what.roles)],
        "channels": [channel(each, bot) for each in what.channels if not each.parent],
        "threads": [channel(each, bot) for each in what.channels if each.parent],
        "system_channel_id": what.system_channel and str(what.system_channel.id),
        "members": [member(bot, what) | {"joined_at": created(what) if what.just_joined else LONG_AGO}],
        "member_count": 2,
    }


def attachment(file):
    return {
        "id": str(file.id),
        "filename": file.name,
        "description": file.alt,
        "size": len(file.data),
        "content_type": mimetypes.guess_type(file.name)[0],
        "url": file.url,
        "proxy_url": file.url,
    }


def message(what):
    origin = {"interaction_metadata": what.origin} if what.origin else {}
    return origin | {
        "id": str(what.id),
        "type": 20 if what.origin else 0,  # The answer to a command, or an ordinary message.
        "channel_id": str(what.channel.id),
        "author": user(what.author),
        "content": what.content,
        "components": what.components,
        "embeds": what.embeds,
        "attachments": [attachment(file) for file in what.attachments],
        "flags": what.flags,
        "timestamp": created(what),
        "edited_timestamp": None,
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }
