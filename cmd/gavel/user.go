package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"text/tabwriter"

	"gavel/web"
)

type userCommand struct {
	Database databaseFlags `embed:""`

	Add           userAddCommand           `cmd:"" help:"Create an account, and print a one-time link to choose its password."`
	List          userListCommand          `cmd:"" help:"List the accounts."`
	Role          userRoleCommand          `cmd:"" help:"Change an account's role."`
	ResetPassword userResetPasswordCommand `cmd:"" help:"Print a one-time link to choose a new password."`
}

func (c *userCommand) operate(work func(context.Context, *web.Operator) error) error {
	ctx, stop := untilInterrupted()
	defer stop()
	db, err := c.Database.join(ctx)
	if err != nil {
		return err
	}
	return errors.Join(work(ctx, web.NewOperator(db.store)), db.close())
}

type userAddCommand struct {
	Username string        `arg:"" help:"The name to sign in with."`
	Role     string        `default:"student" enum:"student,instructor,admin" help:"student, instructor or admin."`
	Name     string        `help:"Full name."`
	Email    string        `help:"E-mail address."`
	Password passwordFlags `embed:""`
}

func (c userAddCommand) Run(parent *userCommand) error {
	password, site, err := c.Password.resolve()
	if err != nil {
		return err
	}
	return parent.operate(func(ctx context.Context, operator *web.Operator) error {
		user := web.User{Username: c.Username, Name: c.Name, Email: c.Email, Role: c.Role}
		if err := operator.AddUser(ctx, user, password); err != nil {
			return err
		}
		fmt.Printf("Added %s as %s.\n", c.Username, c.Role)
		if password != "" {
			return nil
		}
		return printPasswordLink(ctx, operator, site, c.Username)
	})
}

type userListCommand struct{}

func (userListCommand) Run(parent *userCommand) error {
	return parent.operate(func(ctx context.Context, operator *web.Operator) error {
		users, err := operator.Users(ctx)
		if err != nil {
			return err
		}
		// Flush reports any error in writing.
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		_, _ = fmt.Fprintln(table, "USERNAME\tROLE\tSTATUS\tNAME\tEMAIL")
		for _, user := range users {
			status := "active"
			if user.Disabled {
				status = "disabled"
			}
			_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", user.Username, user.Role, status, user.Name, user.Email)
		}
		return table.Flush()
	})
}

type userRoleCommand struct {
	Username string `arg:"" help:"Whose role to change."`
	Role     string `arg:"" enum:"student,instructor,admin" help:"student, instructor or admin."`
}

func (c userRoleCommand) Run(parent *userCommand) error {
	return parent.operate(func(ctx context.Context, operator *web.Operator) error {
		if err := operator.SetRole(ctx, c.Username, c.Role); err != nil {
			return err
		}
		fmt.Printf("The role of %s is now %s.\n", c.Username, c.Role)
		return nil
	})
}

type userResetPasswordCommand struct {
	Username string        `arg:"" help:"Whose password to reset."`
	Password passwordFlags `embed:""`
}

func (c userResetPasswordCommand) Run(parent *userCommand) error {
	password, site, err := c.Password.resolve()
	if err != nil {
		return err
	}
	return parent.operate(func(ctx context.Context, operator *web.Operator) error {
		if password == "" {
			return printPasswordLink(ctx, operator, site, c.Username)
		}
		if err := operator.SetPassword(ctx, c.Username, password); err != nil {
			return err
		}
		fmt.Printf("%s has a new password and is signed out everywhere.\n", c.Username)
		return nil
	})
}

func printPasswordLink(ctx context.Context, operator *web.Operator, site, username string) error {
	path, err := operator.PasswordLink(ctx, username)
	if err != nil {
		return err
	}
	_, err = fmt.Printf("%s chooses a password with this link, which works once:\n\n    %s%s\n\n", username, site, path)
	return err
}
