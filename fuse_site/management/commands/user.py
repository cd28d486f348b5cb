from argparse import ArgumentParser
from typing import Any

from fuse_site import accounts
from fuse_site.models import User
from simulation.cli import FuseCommand, action_adder, format_table


class Command(FuseCommand):
    help = "Invite researchers and admins, change their roles, and reset passwords."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_action = action_adder(parser)

        def about_a_user(name: str, summary: str) -> ArgumentParser:
            action = add_action(name, summary)
            action.add_argument("username", metavar="USERNAME")
            return action

        add_action("list", "list everyone who has an account")
        invite = about_a_user("invite", "make an account, and print the link that sets its password")
        invite.add_argument(
            "--role", choices=User.Role.values, help="default: admin for the first account, then researcher"
        )
        about_a_user("reset", "print a link that sets a new password; brings a deactivated user back")
        about_a_user("revoke", "stop their invitation or reset link from working")
        about_a_user("role", "change someone's role").add_argument("role", choices=User.Role.values)
        about_a_user("deactivate", "end someone's access, and keep their work")
        token = about_a_user("token", "print a new API token")
        token.add_argument("name", metavar="NAME", help="what it is for")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        if action == "list":
            rows = [[user, user.role, user.status, _link(user)] for user in User.objects.order_by("username")]
            self.stdout.write(format_table(["USERNAME", "ROLE", "STATUS", "LINK"], rows))
        elif action == "invite":
            usual = User.Role.RESEARCHER if User.objects.exists() else User.Role.ADMIN
            self.show_link(*accounts.invite(options["username"], options["role"] or usual))
        else:
            self.act(action, accounts.named(options["username"]), options)

    def act(self, action: str, user: User, options: dict[str, Any]) -> None:
        if action == "reset":
            self.show_link(user, accounts.password_link(user))
        elif action == "revoke":
            is_revoked = accounts.revoke_links(User.objects.filter(pk=user.pk))
            self.say(
                f"The link of '{user}' is revoked." if is_revoked else f"'{user}' has no link that works."
            )
        elif action == "token":
            self.stdout.write(accounts.create_token(user, options["name"]))
        elif action == "role":
            accounts.set_role(user, options["role"])
            self.say(f"The role of '{user}' is now {user.role}.")
        else:
            accounts.deactivate(user)
            self.say(f"'{user}' is deactivated.")

    def show_link(self, user: User, link: str) -> None:
        self.say(f"With this link '{user}' ({user.role}) sets a password, within {accounts.LINK_DAYS} days:")
        self.stdout.write(link)


def _link(user: User) -> str:
    return f"until {user.link_until:%Y-%m-%d}, by {user.link_author or 'unknown'}" if user.has_link else ""
