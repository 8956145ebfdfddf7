//! The settings for who may play, and for how much each country may make and hand over.

use super::hours::{Hours, Weekdays};
use super::keys::sections;

sections! {
    /// Who may play, and when. Days and hours are those of time.zone.
    players: PlayerSettings {
        /// Lets anybody who connects type `new` and take a free sanctuary.
        open_signup: bool = true;
        /// Has `new` ask for a code from the deity's `invite`. A start's number is then no password.
        by_invitation: bool = false;
        /// Starts that one address may claim without an invitation. An IPv6 /64 is one address. 0 is no limit.
        max_claims: i32 = 0, from 0 to 1000;
        /// Minutes of the running game after which a claimed start is freed, if it has stayed in sanctuary with nobody
        /// logged in. 0 never frees one.
        free_unplayed_after: i32 = 0, from 0 to 10_000_000 MINUTES;
        /// Whole turns without a login after which the computer plays a country, until its player returns. 0 is never.
        stand_in_after: i32 = 0, from 0 to 100_000;
        /// Lets anybody log in as a visitor, without a password, to read the news and write announcements.
        visitors: bool = true;
        /// Updates after a person breaks sanctuary in which no bot starts a war on them or settles near them.
        grace_updates: i32 = 40, from 0 to 100_000;
        /// Weekdays on which the game is open, as in "Sa Su". Empty is all.
        game_days: Weekdays = Weekdays::default();
        /// Hours in which the game is open, as in "08:00-12:00 18:00-24:00". Empty is all.
        game_hours: Hours = Hours::default();
        /// Sessions that may rule one country at once. With 1, a second can only take over.
        max_sessions: i32 = 4, from 1 to 100;
        /// Minutes that a country may be logged in each day.
        m_m_p_d: i32 = 1440, from 1 to 1440 MINUTES;
        /// Minutes without input after which a player is logged out.
        max_idle: i32 = 15, from 1 to 100_000 MINUTES;
        /// Minutes without input after which a visitor is logged out.
        max_idle_visitor: i32 = 5, from 1 to 100_000 MINUTES;
        /// Seconds allowed for logging in, and for closing a connection.
        login_grace_time: i32 = 120, from 1 to 100_000 SECONDS;
        /// Seconds for which a browser's session waits for its page, after a reload or a dropped line.
        web_seat_time: i32 = 300, from 0 to 100_000 SECONDS;
        /// Days after which a browser must give the password again.
        web_login_days: i32 = 30, from 1 to 10_000 DAYS;
        /// Days that news is kept.
        news_keep_days: i32 = 10, from 0 to 10_000 DAYS;
        /// Hours that records of lost sectors and units are kept.
        lost_keep_hours: i32 = 48, from 0 to 100_000 HOURS;
        /// Updates for which a country remembers a foreign sector that it does not see again.
        seen_sector_keep_updates: i32 = 100, from 0 to 100_000;
        /// Updates for which a country remembers a foreign unit that it does not see again.
        seen_unit_keep_updates: i32 = 10, from 0 to 100_000;
    }

    /// The stewards, to whom players can hand over duties. One has none until its ruler gives it some.
    steward: StewardSettings {
        /// Lets stewards work. Turning it off rests them all, and loses no player's choices.
        allowed: bool = true;
        /// Seconds from an attack on an absent ruler, or a sighting from the coast, until the steward answers it.
        /// This and the next two also hold for normal and hard bots.
        defence_delay: i32 = 20, from 1 to 1_000_000 SECONDS;
        /// Seconds from one such answer until the next, at the least.
        defence_pause: i32 = 120, from 0 to 1_000_000 SECONDS;
        /// BTUs that those answers may take between two updates. Each may take half of what is left.
        defence_btus: i32 = 128, from 0 to 1_000_000;
        /// Kilobytes of each steward's log. The oldest rounds make way.
        log_kb: i32 = 128, from 1 to 100_000;
    }

    /// Mail and announcements. Each country has its own allowance in every mailbox, so none can crowd out another.
    mail: MailSettings {
        /// The most bytes in one telegram, announcement or flash.
        text_bytes: i32 = 1024, from 80 to 1900;
        /// Kilobytes of one country's telegrams that a mailbox holds. More are refused.
        telegram_kb: i32 = 64, from 1 to 100_000;
        /// Kilobytes of bulletins about one country's doings that a mailbox holds. The oldest make way, attacks last.
        bulletin_kb: i32 = 256, from 1 to 100_000;
        /// Kilobytes of production reports that a mailbox holds. The oldest make way.
        report_kb: i32 = 1024, from 1 to 100_000;
        /// Kilobytes of one country's announcements that the board holds. More are refused.
        announcement_kb: i32 = 64, from 1 to 100_000;
        /// Days that an announcement is kept. -1 is for ever.
        anno_keep_days: i32 = 7, from -1 to 10_000 DAYS;
    }

    /// How much each country may make, so that none can fill the game. Lowering one takes nothing away.
    allowances: AllowanceSettings {
        /// News items about one kind of deed. The oldest of them makes way for a new one.
        news_items: i32 = 1000, from 1 to 1_000_000;
        /// Wars and sackings by a country in one turn that go into the history and to the webhook. Later ones do not.
        public_events: i32 = 20, from 1 to 10_000;
        /// Loans that a country has offered or made. More are refused.
        loans: i32 = 100, from 1 to 100_000;
        /// Lots of goods that a country has on the market, and likewise lots of units. More are refused.
        lots: i32 = 200, from 1 to 100_000;
        /// Ships that a country has, and likewise planes, land units and nukes. It can build no more.
        units: i32 = 10_000, from 1 to 100_000;
        /// Foreign sectors that a country remembers for `intel`. The oldest make way.
        seen_sectors: i32 = 10_000, from 1 to 100_000;
        /// Foreign ships, planes and land units that a country remembers for `intel`. The oldest make way.
        seen_units: i32 = 2000, from 1 to 100_000;
        /// Ships that a country has plying as ferries. More are refused.
        ferries: i32 = 50, from 0 to 1000;
        /// Lines of `flash`, `wall` and `say` in a minute. More are refused.
        flashes_per_minute: i32 = 300, from 1 to 1_000_000;
        /// Aliases that a country has, each of up to 1,000 bytes. More are refused.
        aliases: i32 = 200, from 0 to 10_000;
        /// Public keys that a country has registered for SSH. More are refused.
        ssh_keys: i32 = 16, from 0 to 1000;
        /// Browsers that stay logged in to one country. The oldest make way.
        web_logins: i32 = 16, from 1 to 1000;
        /// The deity's invitations that nobody has used yet. More are refused.
        invitations: i32 = 1000, from 1 to 10_000;
        /// Addresses and networks that the deity has banned. More are refused.
        bans: i32 = 1000, from 1 to 10_000;
    }
}

impl PlayerSettings {
    /// Whether newcomers are told to type `new`.
    pub fn takes_newcomers(&self) -> bool {
        self.open_signup || self.by_invitation
    }

    /// Whether only those whom the deity lets in can play.
    pub fn is_private(&self) -> bool {
        self.by_invitation || !self.open_signup
    }

    pub fn frees_starts(&self) -> bool {
        self.free_unplayed_after > 0 && self.takes_newcomers()
    }
}
